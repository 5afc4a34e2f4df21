import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type ChatMessage, textOf } from "../../../store/chat-message.ts";
import { IconButton } from "../../../ui/icon-button.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { strings as transcriptStrings } from "../transcript/strings.ts";
import { strings } from "./strings.ts";
import { useCovered } from "./use-covered.ts";

/** Repeats, above the composer, an answer that begins while a fullscreen view hides the transcript. */
export function CoveredAnswer({ last }: { last: ChatMessage | undefined }): ReactNode {
  const t = useStrings(strings);
  const { failure } = useStrings(transcriptStrings);
  const covered = useCovered();
  const [passed, setPassed] = useState(last?.id);
  if (!covered && passed !== last?.id) setPassed(last?.id);

  const answer = covered && last?.role === "assistant" && last.id !== passed ? last : undefined;
  const cause = answer?.metadata?.failure?.cause;
  const text = cause ? failure[cause] : answer && textOf(answer);
  if (!answer || !text) return null;
  return (
    <aside
      aria-label={t.latest}
      className="mt-1 flex gap-2 rounded-xl bg-secondary py-1 ps-4 pe-1 text-sm/6"
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0} className="max-h-[min(8rem,20dvh)] min-w-0 grow overflow-y-auto py-0.5">
        <Markdown text={text} streaming={!answer.metadata?.outcome} />
      </div>
      <IconButton size="sm" label={t.dismiss} onClick={() => setPassed(answer.id)}>
        <X />
      </IconButton>
    </aside>
  );
}
