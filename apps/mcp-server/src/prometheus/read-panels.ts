import type { Card, Chart, Range } from "@casement/dashboard-ui/data";
import type { Reading } from "../topics/topic.ts";
import { chooseSeries } from "./choose-series.ts";
import type { TopicDefinition } from "./dashboards-file.ts";
import { type PrometheusApi, PrometheusError } from "./prometheus-api.ts";
import { type LabelledValues, queryRange, timelineOf } from "./query-range.ts";

interface Outcome {
  data: LabelledValues[];
  warnings?: string[];
  error?: string;
}

/**
 * Runs every panel's query. A panel that fails carries its error; when all of them fail
 * there is no dashboard, and throwing lets the view keep what it last showed.
 */
export async function readPanels(
  api: PrometheusApi,
  panels: Pick<TopicDefinition, "cards" | "charts">,
  range: Range,
  signal: AbortSignal,
): Promise<Reading> {
  const timeline = timelineOf(range, Date.now() / 1000);
  const failures: PrometheusError[] = [];

  async function run(query: string): Promise<Outcome> {
    try {
      const { data, warnings } = await queryRange(api, query, timeline, signal);
      return { data, warnings: warnings.length ? warnings : undefined };
    } catch (error) {
      if (!(error instanceof PrometheusError)) throw error;
      failures.push(error);
      return { data: [], error: error.message };
    }
  }

  const [cards, charts] = await Promise.all([
    Promise.all(
      panels.cards.map(async ({ query, ...card }): Promise<Card> => {
        const { data, ...notes } = await run(query);
        return { ...card, ...notes, ...figureOf(data) };
      }),
    ),
    Promise.all(
      panels.charts.map(async ({ query, legend, ...chart }): Promise<Chart> => {
        const { data, ...notes } = await run(query);
        return { ...chart, ...notes, ...chooseSeries(data, { ...chart, legend }) };
      }),
    ),
  ]);
  if (failures.length === cards.length + charts.length) throw failures[0];
  return { timeline, cards, charts };
}

/** Series may follow one another, as when a pod is replaced, but only one may be current. */
function figureOf(all: LabelledValues[]): Pick<Card, "value" | "trend" | "error"> {
  const current = all.filter(({ values }) => values.at(-1) !== null);
  if (current.length > 1) {
    const error = `A card shows one series, and this query returns ${current.length}. Wrap it in sum, max or avg.`;
    return { value: null, trend: [], error };
  }
  const trend = (current[0] ?? all[0])?.values ?? [];
  return { value: trend.at(-1) ?? null, trend };
}
