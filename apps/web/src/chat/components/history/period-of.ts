export type Period = "today" | "yesterday" | "week" | number;

/** The heading under which a time is listed. Beyond a week it is the start of its month. */
export function periodOf(time: number, now: Date): Period {
  const daysAgo = (days: number): number =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - days).getTime();
  if (time >= daysAgo(0)) return "today";
  if (time >= daysAgo(1)) return "yesterday";
  if (time >= daysAgo(7)) return "week";
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth()).getTime();
}
