import {
  type Card,
  type Chart,
  createValueFormat,
  type Dashboard,
  type Panel,
  type Series,
  type Status,
  statisticsOf,
  statusOf,
  worstOf,
} from "@casement/dashboard-ui/data";

const SERIES_PER_CHART = 5;
const format = createValueFormat("en");

/** What the model reads in place of the view: a verdict, then each panel's numbers. */
export function summarize(dashboard: Dashboard): string {
  const { title, range, startedAt, updatedAt, cards, charts } = dashboard;
  const period = startedAt
    ? `the ${format(updatedAt - Math.floor(startedAt), "seconds")} since the server started`
    : `the last ${range}`;
  return [
    `${title}, over ${period}, at ${new Date(updatedAt * 1000).toISOString().slice(0, 19)}Z.`,
    verdict(dashboard),
    ...cards.map((card) => line(card, describeCard(card))),
    ...charts.map((chart) => line(chart, describeChart(chart))),
  ].join("\n");
}

function verdict({ cards, charts }: Dashboard): string {
  const latest = [
    ...cards.map((panel) => ({ panel, values: [panel.value] })),
    ...charts.map((panel) => ({ panel, values: panel.series.map(latestOf) })),
  ].map(({ panel, values }) => ({
    panel,
    status: worstOf(values.map((value) => statusOf(value, panel.thresholds))),
  }));
  const list = (heading: string, has: (panel: Panel, status?: Status) => unknown): string[] => {
    const labels = latest.filter((one) => has(one.panel, one.status)).map((one) => one.panel.label);
    return labels.length ? [`${heading}: ${labels.join(", ")}.`] : [];
  };
  const crossed = [
    ...list("CRITICAL now", (_, status) => status === "critical"),
    ...list("WARNING now", (_, status) => status === "warning"),
  ];
  const unknown = [
    ...list("Could not be read", (panel) => panel.error),
    ...list("No current value", (panel, status) => panel.thresholds && !status && !panel.error),
  ];
  if (!crossed.length && latest.some(({ status }) => status)) {
    crossed.push(`No threshold is crossed now${unknown.length ? " where there is data" : ""}.`);
  }
  return [...crossed, ...unknown].join(" ") || "No thresholds are set.";
}

const latestOf = (series: Series): number | null => series.values.at(-1) ?? null;

function line(panel: Panel, description: string): string {
  const warnings = panel.warnings?.map((warning) => ` Note: ${warning}`).join("") ?? "";
  return `- ${panel.label}: ${panel.error ? `error: ${panel.error}` : description}${warnings}`;
}

function describeCard(card: Card): string {
  if (card.value === null) return "no data.";
  const figure = [format(card.value, card.unit), card.caption].filter(Boolean).join(" ");
  const status = statusOf(card.value, card.thresholds);
  return `${figure}${status === "ok" ? " (ok)" : breach("", card.value, card)}.`;
}

function describeChart(chart: Chart): string {
  const shown = chart.series.slice(0, SERIES_PER_CHART);
  const more = chart.series.length - shown.length;
  const parts = [
    ...shown.map((series) => `${series.name} ${describeSeries(series, chart)}`),
    ...(more ? [`${more} more series charted`] : []),
    ...(chart.omitted ? [`${chart.omitted} series left out`] : []),
  ];
  return `${parts.join("; ") || "no data"}.`;
}

function describeSeries(series: Series, chart: Chart): string {
  const statistics = statisticsOf(series.values);
  if (!statistics) return "has no data";
  const { min, max, mean, last } = statistics;
  const when = latestOf(series) === null ? "last seen" : "now";
  const worst = chart.thresholds?.direction === "below" ? min : max;
  const show = (value: number): string => format(value, chart.unit);
  const earlier =
    statusOf(worst, chart.thresholds) === statusOf(last, chart.thresholds)
      ? ""
      : breach("earlier ", worst, chart);
  const spread =
    min === max ? "" : `, mean ${show(mean)}, min ${show(min)}, max ${show(max)}${earlier}`;
  return `${when} ${show(last)}${breach("", last, chart)}${spread}`;
}

function breach(when: string, value: number, { thresholds, unit }: Panel): string {
  const status = statusOf(value, thresholds);
  const limit = status && status !== "ok" ? thresholds?.[status] : undefined;
  if (limit === undefined) return "";
  return ` (${when}${status}: at or ${thresholds?.direction ?? "above"} ${format(limit, unit)})`;
}
