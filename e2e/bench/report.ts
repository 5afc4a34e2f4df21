import { type Comparison, type Figure, median, quantile } from "./measure.ts";

export const format = (value: number): string =>
  value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 20 ? 1 : 0 });

/** The median, and the quartiles if there are several samples. */
function summary(samples: number[], unit: string): string {
  const middle = `${format(median(samples))}${unit === "×" ? "" : " "}${unit}`.trim();
  if (samples.length === 1) return middle;
  return `${middle} (${format(quantile(samples, 0.25))}–${format(quantile(samples, 0.75))})`;
}

const verdict = (goal: string, met: boolean): string => `${goal}, ${met ? "met" : "**missed**"}`;

function comparisonRow({ label, goal, baseline, casement }: Comparison): string[] {
  const ratio = median(baseline) / median(casement);
  const times = [summary(baseline, "ms"), summary(casement, "ms")];
  return [label, ...times, `${ratio.toFixed(2)}×`, verdict(`${goal}×`, ratio >= goal)];
}

function figureRow({ label, unit, samples, limit }: Figure): string[] {
  const goal = limit === undefined ? "" : verdict(summary([limit], unit), median(samples) <= limit);
  return [label, summary(samples, unit), goal];
}

function table(heads: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [lines.join("\n")];
}

/** Markdown tables, as docs/performance.md holds them. */
export function report(results: (Comparison | Figure)[]): string {
  const comparisons = results.filter((result) => "baseline" in result).map(comparisonRow);
  const figures = results.filter((result) => "samples" in result).map(figureRow);
  return [
    ...table(["measure", "baseline", "Casement", "ratio", "goal"], comparisons),
    ...table(["measure", "Casement", "at most"], figures),
  ].join("\n\n");
}
