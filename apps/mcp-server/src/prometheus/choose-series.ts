import {
  type Chart,
  SEVERITY,
  statisticsOf,
  statusOf,
  type Thresholds,
} from "@casement/dashboard-ui/data";
import type { LabelledValues } from "./query-range.ts";

const MAX_SERIES = 20;
const MAX_NAME_LENGTH = 200;

interface ChartOptions {
  label: string;
  /** A template such as `{{job}} on {{instance}}`. */
  legend?: string;
  thresholds?: Thresholds;
}

/**
 * Names the series worth showing: those past a threshold now come first, then those that
 * went furthest in the bad direction, so that leaving some out never hides the worst.
 */
export function chooseSeries(
  all: LabelledValues[],
  options: ChartOptions,
): Pick<Chart, "series" | "omitted"> {
  const { thresholds } = options;
  const ranked = all
    .flatMap((series) => {
      const statistics = statisticsOf(series.values);
      if (!statistics) return [];
      const severity = SEVERITY[statusOf(series.values.at(-1) ?? null, thresholds) ?? "ok"];
      const reach = thresholds?.direction === "below" ? -statistics.min : statistics.max;
      return [{ ...series, severity, reach }];
    })
    .sort((a, b) => b.severity - a.severity || b.reach - a.reach);

  const shown = ranked.slice(0, MAX_SERIES);
  const taken = new Set<string>();
  const series = shown.map(({ labels, values }) => {
    const base = (nameOf(labels, shown, options.legend) || options.label).slice(0, MAX_NAME_LENGTH);
    let name = base;
    for (let count = 2; taken.has(name); count++) name = `${base} (${count})`;
    taken.add(name);
    return { name, values };
  });
  return { series, omitted: ranked.length - shown.length || undefined };
}

function nameOf(labels: Record<string, string>, all: LabelledValues[], legend?: string): string {
  const entries = new Map(Object.entries(labels));
  if (legend)
    return legend.replace(/\{\{([^{}]+)\}\}/g, (_, name) => entries.get(name.trim()) ?? "").trim();
  const telling = [...entries].filter(([name, value]) =>
    all.length > 1 ? all.some((other) => other.labels[name] !== value) : name !== "__name__",
  );
  const parts = telling.map(([name, value]) =>
    telling.length === 1 || name === "__name__" ? value : `${name}=${value}`,
  );
  return parts.join(", ");
}
