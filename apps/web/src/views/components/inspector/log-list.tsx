import { clsx } from "clsx";
import { memo, type ReactNode } from "react";
import { useStrings } from "../../../ui/use-strings.ts";
import type { LogLine } from "../../client/trace.ts";
import { asText, milliseconds } from "./as-text.ts";
import { strings } from "./strings.ts";

const MAX_SHOWN = 2000;
const GRAVE = new Set(["error", "critical", "alert", "emergency"]);

export function LogList({ lines }: { lines: LogLine[] }): ReactNode {
  const t = useStrings(strings);
  if (lines.length === 0) return <p className="text-tertiary">{t.noLogs}</p>;
  return (
    <ol className="space-y-1 font-mono">
      {lines.map((line) => (
        <Row key={line.key} line={line} />
      ))}
    </ol>
  );
}

const Row = memo(function Row({ line: { at, source, level, data } }: { line: LogLine }): ReactNode {
  return (
    <li
      className={clsx(
        "flex gap-2",
        GRAVE.has(level) && "text-danger",
        level.startsWith("warn") && "text-warning",
      )}
    >
      <span className="w-18 shrink-0 text-end text-tertiary">{milliseconds(at)}</span>
      <span className="w-24 shrink-0 truncate text-tertiary">
        {source === "log" || source === "console" ? `${source}.${level}` : source}
      </span>
      <span className="wrap-anywhere whitespace-pre-wrap">{asText(data).slice(0, MAX_SHOWN)}</span>
    </li>
  );
});
