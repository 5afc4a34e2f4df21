import uPlot from "uplot";
import type { Chart, Thresholds, Unit } from "../../data/index.ts";
import type { Text } from "../text/create-text.ts";
import { seriesColors, toneColor } from "./series-colors.ts";

const powers = (count: number): number[] => Array.from({ length: count }, (_, power) => 2 ** power);

/** Tick spacings that stay round once written in the unit's own multiples. */
const SPACINGS: Partial<Record<Unit, number[]>> = { bytes: powers(64), bytesPerSecond: powers(64) };

/** How uPlot draws a chart inside `element`, in that element's font and colours. */
export function plotOptions(chart: Chart, text: Text, element: HTMLElement): uPlot.Options {
  const { color, borderTopColor, fontFamily } = getComputedStyle(element);
  const axis = { stroke: color, font: `11px ${fontFamily}`, ticks: { show: false } };
  const colors = seriesColors(chart.series);
  const { timeZone } = text;
  const isForeignZone = timeZone && timeZone !== Intl.DateTimeFormat().resolvedOptions().timeZone;

  return {
    width: element.clientWidth,
    height: element.clientHeight,
    padding: [8, 4, 0, 0],
    // The overlay handles the pointer, since uPlot's own cursor knows neither touch nor keys.
    cursor: { show: false },
    legend: { show: false },
    ...(isForeignZone && { tzDate: (time) => uPlot.tzDate(new Date(time * 1000), timeZone) }),
    scales: {
      x: { range: (_, first, last) => [first === last ? first - 1 : first, last] },
      y: { range: (_, min, max) => valueRange(min, max, chart.unit) },
    },
    axes: [
      {
        ...axis,
        size: 22,
        gap: 7,
        space: 72,
        grid: { show: false },
        values: (plot, ticks, _, __, spacing) =>
          ticks.map((time) =>
            // Fractions of a second would repeat a label, and one near the edge would be cut off.
            time % 1 || plot.valToPos(time, "x") > plot.bbox.width / uPlot.pxRatio - 20
              ? ""
              : text.tick(time, spacing),
          ),
      },
      {
        ...axis,
        gap: 6,
        space: 26,
        ...(SPACINGS[chart.unit] && { incrs: SPACINGS[chart.unit] }),
        grid: { stroke: borderTopColor, width: 1 },
        size: (_, labels) => Math.max(5, ...(labels ?? []).map(({ length }) => length)) * 6.5 + 10,
        values: (_, ticks) => ticks.map((value) => text.value(value, chart.unit)),
      },
    ],
    series: [
      {},
      ...colors.map(
        (stroke): uPlot.Series => ({
          stroke,
          // Hairlines keep a crowded chart legible, and are many times faster to draw.
          width: colors.length > 6 ? 1 / uPlot.pxRatio : 1.5,
          ...(colors.length === 1 && { fill: `${stroke}1f` }),
          points: { show: false, size: 4, width: 0, fill: stroke, filter: lonePoints },
        }),
      ),
    ],
    hooks: {
      drawAxes: [(plot) => drawThresholds(plot, chart.thresholds)],
      draw: [(plot) => publishArea(plot, element)],
    },
  };
}

/** Always includes zero, so that a small wobble does not look like an incident. */
function valueRange(min: number | null, max: number | null, unit: Unit): [number, number] {
  const [low, high] = [Math.min(min ?? 0, 0), Math.max(max ?? 0, 0)];
  if (low === high) return [0, unit === "percent" ? 100 : 1];
  return [low * 1.1, high * 1.1];
}

/** A value between two gaps has no line to appear on, so it gets a dot. */
function lonePoints(plot: uPlot, series: number): number[] {
  const values = plot.data[series] ?? [];
  const lone: number[] = [];
  for (let index = 0; index < values.length; index++) {
    if (values[index - 1] == null && values[index + 1] == null) lone.push(index);
  }
  return lone;
}

function drawThresholds(plot: uPlot, thresholds: Thresholds = {}): void {
  const { ctx, bbox } = plot;
  for (const status of ["warning", "critical"] as const) {
    const y = Math.round(plot.valToPos(thresholds[status] ?? Number.NaN, "y", true));
    if (!(y >= bbox.top && y <= bbox.top + bbox.height)) continue;
    ctx.save();
    ctx.strokeStyle = toneColor(status);
    ctx.lineWidth = uPlot.pxRatio;
    ctx.setLineDash([4 * uPlot.pxRatio, 4 * uPlot.pxRatio]);
    ctx.stroke(new Path2D(`M${bbox.left} ${y + 0.5}h${bbox.width}`));
    ctx.restore();
  }
}

/** Tells the stylesheet where the axes leave room for data, which is where the overlay goes. */
function publishArea({ bbox }: uPlot, element: HTMLElement): void {
  for (const [side, pixels] of Object.entries(bbox)) {
    element.parentElement?.style.setProperty(`--area-${side}`, `${pixels / uPlot.pxRatio}px`);
  }
}
