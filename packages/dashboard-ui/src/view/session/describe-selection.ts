import { createValueFormat, type Dashboard, statisticsOf, timesOf } from "../../data/index.ts";

/** A period, in Unix seconds, on the chart at index `chart`. */
export interface Selection {
  chart: number;
  from: number;
  to: number;
}

const iso = (seconds: number): string => new Date(seconds * 1000).toISOString().replace(".000", "");

/** The selection's numbers for the model, beside the rest of the range to compare them with. */
export function describeSelection(dashboard: Dashboard, selection: Selection): string {
  const { from, to } = selection;
  const chart = dashboard.charts[selection.chart];
  if (!chart) return "";
  const format = createValueFormat("en");
  const isInside = timesOf(dashboard.timeline).map((time) => time >= from && time <= to);

  const lines = chart.series.map(({ name, values }) => {
    const inside = statisticsOf(values.filter((_, index) => isInside[index]));
    const outside = statisticsOf(values.filter((_, index) => !isInside[index]));
    if (!inside) return `- ${name}: no data`;
    const [mean, min, max] = [inside.mean, inside.min, inside.max].map((value) =>
      format(value, chart.unit),
    );
    const elsewhere = outside ? ` (mean elsewhere ${format(outside.mean, chart.unit)})` : "";
    return `- ${name}: mean ${mean}, min ${min}, max ${max}${elsewhere}`;
  });
  return [
    `Selected: "${chart.label}" on the "${dashboard.title}" dashboard, ${iso(from)} to ${iso(to)}.`,
    ...lines,
    ...(chart.omitted ? [`${chart.omitted} more series are not shown.`] : []),
  ].join("\n");
}
