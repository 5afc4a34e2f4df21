import { clsx } from "clsx";
import { ArrowDownLeft, ArrowUpRight } from "lucide-react";
import { memo, type ReactNode } from "react";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { Disclosure } from "../../../ui/disclosure.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { Trace, TracedMessage } from "../../client/trace.ts";
import { asText, milliseconds } from "./as-text.ts";
import { strings } from "./strings.ts";

export function MessageList({ trace }: { trace: Trace }): ReactNode {
  const t = useStrings(strings);
  const requests = new Map<string, TracedMessage>();
  const rows = trace.messages.map((entry) => {
    const { from, message } = entry;
    const id = "id" in message ? asText(message.id) : undefined;
    if ("method" in message) requests.set(`${from} ${id}`, entry);
    const asker = from === "host" ? "view" : "host";
    const request = "method" in message ? undefined : requests.get(`${asker} ${id}`);
    return <Row key={entry.key} entry={entry} request={request} />;
  });
  return (
    <>
      {trace.skipped > 0 && <p className="pb-1 text-tertiary">{t.skipped(trace.skipped)}</p>}
      {rows.length > 0 ? <ol>{rows}</ol> : <p className="text-tertiary">{t.noMessages}</p>}
    </>
  );
}

function nameOf({ message }: TracedMessage): string {
  if (!("method" in message)) return "";
  const subject = message.params?.name ?? message.params?.uri;
  return `${asText(message.method)} ${typeof subject === "string" ? subject : ""}`
    .slice(0, 200)
    .trim();
}

const Row = memo(function Row(props: { entry: TracedMessage; request?: TracedMessage }): ReactNode {
  const { entry, request } = props;
  const t = useStrings(strings);
  const { at, from, message } = entry;
  const Arrow = from === "host" ? ArrowDownLeft : ArrowUpRight;
  const outcome = "error" in message ? "error" : "result";
  const summary = (
    <span className="flex min-w-0 items-center gap-2 font-mono text-xs">
      <span className="w-18 shrink-0 text-end text-tertiary">{milliseconds(at)}</span>
      <Arrow
        role="img"
        aria-label={t.from[from]}
        className={clsx("size-3.5 shrink-0", from === "host" ? "text-info" : "text-success")}
      />
      {"method" in message ? (
        <span className="truncate text-primary">{nameOf(entry)}</span>
      ) : (
        <span className={clsx("truncate", outcome === "error" && "text-danger")}>
          {outcome}
          {request && ` · ${nameOf(request)} · ${milliseconds(at - request.at)}`}
        </span>
      )}
    </span>
  );
  return (
    <li>
      <Disclosure summary={summary}>
        <Body value={message} />
      </Disclosure>
    </li>
  );
});

/** A component of its own, so that a message is written out only once its row is opened. */
function Body({ value }: { value: unknown }): ReactNode {
  return <CodeBlock code={asText(value, 2)} className="mb-2" />;
}
