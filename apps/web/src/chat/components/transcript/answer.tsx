import { Scissors } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { ChatMessage, ChatPart } from "../../../store/chat-message.ts";
import { Disclosure } from "../../../ui/disclosure.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { AnswerEnding } from "./answer-ending.tsx";
import { Call } from "./call.tsx";
import { strings } from "./strings.ts";

interface AnswerProps {
  message: ChatMessage;
  isLast: boolean;
  busy: boolean;
}

export const Answer = memo(function Answer({ message, isLast, busy }: AnswerProps): ReactNode {
  const t = useStrings(strings);
  const { parts, metadata } = message;
  return (
    <article
      data-role="assistant"
      aria-label={t.assistant}
      aria-busy={busy}
      data-opened={metadata?.opened}
      className="flex flex-col gap-3 py-1"
    >
      {metadata?.omitted ? (
        <p className="flex gap-2 text-tertiary text-xs">
          <Scissors className="mt-px size-3.5 shrink-0" />
          {t.omitted(metadata.omitted)}
        </p>
      ) : null}
      {parts.map((part, index) => (
        <Part
          key={part.type === "data-call" ? part.data.id : index}
          part={part}
          streaming={busy && index === parts.length - 1}
        />
      ))}
      {busy ? (
        <div className="-mt-1.5 flex h-7 items-center">
          <span className="size-2.5 rounded-full bg-inverse opacity-70 motion-safe:animate-pulse" />
        </div>
      ) : (
        <AnswerEnding {...{ message, isLast }} />
      )}
    </article>
  );
});

function Part({ part, streaming }: { part: ChatPart; streaming: boolean }): ReactNode {
  const t = useStrings(strings);
  if (part.type === "data-call") return <Call id={part.data.id} />;
  if (!("text" in part) || part.text.trim() === "") return null;
  const text = <Markdown text={part.text} streaming={streaming} />;
  if (part.type === "text") return <div>{text}</div>;
  return (
    <div className="folded-part">
      <Disclosure summary={streaming ? t.thinking : t.reasoning}>
        <div className="border-s-2 ps-4 text-secondary text-sm/6">{text}</div>
      </Disclosure>
    </div>
  );
}
