import type { Progress } from "@modelcontextprotocol/client";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useStrings } from "../../ui/use-strings.ts";
import { strings } from "./strings.ts";

/** A running call's bar. Without a total it pulses, and shows the count so far. */
export function CallProgress({ progress: report }: { progress: Progress }): ReactNode {
  const t = useStrings(strings);
  const { progress, total = 0, message } = report;
  const percent =
    total > 0 ? Math.round(100 * Math.min(1, Math.max(0, progress / total))) : undefined;
  return (
    <div className="flex items-center gap-3 text-tertiary text-xs">
      <div
        role="progressbar"
        aria-label={t.progress}
        aria-valuenow={percent}
        className="h-1.5 w-40 max-w-1/3 shrink-0 overflow-hidden rounded-full bg-tertiary"
      >
        <div
          className={clsx(
            "h-full rounded-full bg-inverse transition-[width]",
            percent === undefined && "opacity-30 motion-safe:animate-pulse",
          )}
          style={{ width: `${percent ?? 100}%` }}
        />
      </div>
      <span className="tabular-nums">{percent === undefined ? progress : `${percent}%`}</span>
      <span className="truncate">{message?.slice(0, 300)}</span>
    </div>
  );
}
