import type { JSX } from "preact";
import { statisticsOf, type Values } from "../../data/index.ts";

/** A card's trend, on a scale that includes zero. Gaps stay gaps. */
export function Sparkline({ values }: { values: Values }): JSX.Element {
  const { min = 0, max = 0 } = statisticsOf(values) ?? {};
  const [low, high] = [Math.min(min, 0), Math.max(max, 0)];
  const x = (index: number): number => (values.length > 1 ? index / (values.length - 1) : 1) * 100;
  const y = (value: number): number => 96 - ((value - low) / (high - low || 1)) * 88;

  let [line, area, dots] = ["", "", ""];
  for (const [index, value] of values.entries()) {
    if (value === null) continue;
    const point = `${x(index).toFixed(1)} ${y(value).toFixed(1)}`;
    const [starts, ends] = [values[index - 1] == null, values[index + 1] == null];
    if (starts && ends) dots += `M${point}h0`;
    line += `${starts ? "M" : "L"}${point}`;
    area += `${starts ? `M${x(index)} 100` : ""}L${point}${ends ? "V100Z" : ""}`;
  }
  return (
    <svg class="sparkline" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="area" d={area} />
      <path class="line" d={line} />
      <path class="line dots" d={dots} />
    </svg>
  );
}
