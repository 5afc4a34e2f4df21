import type { Status, Thresholds } from "./dashboard.ts";

export const SEVERITY: Record<Status, number> = { ok: 0, warning: 1, critical: 2 };

/** Without a value or without thresholds there is no verdict, not a good one. */
export function statusOf(value: number | null, thresholds?: Thresholds): Status | undefined {
  if (value === null || !thresholds) return undefined;
  const crosses = (limit?: number): boolean =>
    limit !== undefined && (thresholds.direction === "below" ? value <= limit : value >= limit);
  if (crosses(thresholds.critical)) return "critical";
  return crosses(thresholds.warning) ? "warning" : "ok";
}

export function worstOf(statuses: (Status | undefined)[]): Status | undefined {
  return (["critical", "warning", "ok"] as const).find((status) => statuses.includes(status));
}
