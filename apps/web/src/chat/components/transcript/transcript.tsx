import { ArrowDown } from "lucide-react";
import {
  memo,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { ChatMessage } from "../../../store/chat-message.ts";
import { IconButton } from "../../../ui/icon-button.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { More } from "../more.tsx";
import { Answer } from "./answer.tsx";
import { intoSections, type Section } from "./into-sections.ts";
import { Parking } from "./parking.tsx";
import { ScrollKeeper } from "./scroll-keeper.ts";
import { strings } from "./strings.ts";
import { UserMessage } from "./user-message.tsx";

/** A conversation of ordinary length is drawn whole, so that the browser's Find sees all of it. */
const SECTIONS_ALWAYS_DRAWN = 5;

export interface TranscriptHandle {
  follow(): void;
}

interface TranscriptProps {
  messages: ChatMessage[];
  running: boolean;
  /** Absent once the first message is here. */
  loadOlder?: () => Promise<void>;
  ref: Ref<TranscriptHandle>;
}

export function Transcript({ messages, running, loadOlder, ref }: TranscriptProps): ReactNode {
  const t = useStrings(strings);
  const scroller = useRef<HTMLElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const keeper = useRef<ScrollKeeper>(null);
  const [away, setAway] = useState(false);
  const drawn = useRef<Section<ChatMessage>[]>([]);
  const sections = useMemo(() => intoSections(messages, drawn.current), [messages]);

  useLayoutEffect(() => {
    drawn.current = sections;
  }, [sections]);
  useLayoutEffect(() => {
    if (!scroller.current || !content.current) return;
    keeper.current = new ScrollKeeper(scroller.current, content.current, setAway);
    return keeper.current.start();
  }, []);
  useImperativeHandle(ref, () => ({ follow: () => keeper.current?.follow() }), []);

  return (
    <div className="fade-top relative min-h-0 grow">
      <section
        ref={scroller}
        data-chat-scroller
        aria-label={t.conversation}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="absolute inset-0 overflow-y-auto overflow-x-hidden -outline-offset-2 [overflow-anchor:none] md:[scrollbar-gutter:stable_both-edges]"
      >
        <div
          ref={content}
          className="mx-auto max-w-200 px-4 pt-3 pb-6 text-[0.9375rem]/6.5 sm:px-6"
        >
          {loadOlder && <More key={messages[0]?.id} label={t.earlier} load={loadOlder} />}
          {sections.map(({ key, items }, index) => {
            const fromEnd = sections.length - 1 - index;
            return (
              <Messages
                key={key}
                items={items}
                mayPark={fromEnd >= SECTIONS_ALWAYS_DRAWN}
                isEnd={fromEnd === 0}
                running={fromEnd === 0 && running}
              />
            );
          })}
        </div>
      </section>
      {away && (
        <IconButton
          label={t.toEnd}
          className="absolute inset-x-0 bottom-3 mx-auto rounded-full! border bg-primary shadow-md"
          onClick={() => {
            keeper.current?.follow();
            scroller.current?.focus();
          }}
        >
          <ArrowDown />
        </IconButton>
      )}
      <p aria-live="polite" className="sr-only">
        {running ? t.answering : t.answered}
      </p>
    </div>
  );
}

interface MessagesProps {
  items: ChatMessage[];
  mayPark: boolean;
  isEnd: boolean;
  running: boolean;
}

const Messages = memo(function Messages({
  items,
  mayPark,
  isEnd,
  running,
}: MessagesProps): ReactNode {
  return (
    <Parking allowed={mayPark}>
      {items.map((message, index) => {
        if (message.role === "user") return <UserMessage key={message.id} message={message} />;
        const isLast = isEnd && index === items.length - 1;
        return <Answer key={message.id} {...{ message, isLast }} busy={isLast && running} />;
      })}
    </Parking>
  );
});
