import type { Values } from "./dashboard.ts";

export interface Statistics {
  min: number;
  max: number;
  mean: number;
  /** The last value before any trailing gap. */
  last: number;
}

export function statisticsOf(values: Values): Statistics | undefined {
  let [min, max, sum, count, last] = [Infinity, -Infinity, 0, 0, 0];
  for (const value of values) {
    if (value === null) continue;
    min = Math.min(min, value);
    max = Math.max(max, value);
    sum += value;
    count += 1;
    last = value;
  }
  return count ? { min, max, mean: sum / count, last } : undefined;
}
