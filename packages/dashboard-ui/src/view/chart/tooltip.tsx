import type { JSX } from "preact";
import type { Chart } from "../../data/index.ts";
import { type Text, useText } from "../text/create-text.ts";
import { seriesColors } from "./series-colors.ts";

const MAX_ROWS = 6;

interface Reading {
  name: string;
  color?: string;
  value: string;
}

/** The visible series' values at one instant, highest first, as their lines lie. */
export function readingsAt(
  chart: Chart,
  hidden: ReadonlySet<string>,
  index: number,
  text: Text,
): Reading[] {
  const colors = seriesColors(chart.series);
  return chart.series
    .flatMap(({ name, values }, position) => {
      const value = values[index] ?? null;
      return value === null || hidden.has(name) ? [] : [{ name, color: colors[position], value }];
    })
    .sort((a, b) => b.value - a.value)
    .map((reading) => ({ ...reading, value: text.value(reading.value, chart.unit) }));
}

interface TooltipProps {
  time: number;
  readings: Reading[];
  /** The cursor's place across the chart, from 0 to 1. */
  position: number;
}

export function Tooltip({ time, readings, position }: TooltipProps): JSX.Element {
  const text = useText();
  const [side, share] = position < 0.5 ? ["left", position] : ["right", 1 - position];
  const style = { [side]: `${share * 100}%`, maxWidth: `${(1 - share) * 100}%` };
  return (
    <div class="tooltip" style={style}>
      <time>{text.time(time)}</time>
      {readings.slice(0, MAX_ROWS).map(({ name, color, value }) => (
        <p key={name}>
          <i class="swatch" style={{ color }} />
          <span class="clip">{name}</span>
          <b>{value}</b>
        </p>
      ))}
      {readings.length > MAX_ROWS && <p>{text.more(readings.length - MAX_ROWS)}</p>}
      {!readings.length && <p>{text.noData}</p>}
    </div>
  );
}
