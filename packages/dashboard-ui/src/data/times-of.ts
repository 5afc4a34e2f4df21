import type { Timeline } from "./dashboard.ts";

/** The instant of each value, in Unix seconds. */
export function timesOf({ start, step, points }: Timeline): number[] {
  return Array.from({ length: points }, (_, index) => start + index * step);
}
