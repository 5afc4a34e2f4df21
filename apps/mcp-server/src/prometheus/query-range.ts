import { RANGE_SECONDS, type Range, type Timeline, type Values } from "@casement/dashboard-ui/data";
import { z } from "zod";
import type { Answer, PrometheusApi } from "./prometheus-api.ts";

/** The step grows with the range, so no query nears Prometheus's limit of 11,000 points. */
const STEPS = 300;

/** `rate` needs two samples, which this spans at scrape intervals up to Prometheus's default. */
const MIN_RATE_SECONDS = 120;

const matrixSchema = z.object({
  resultType: z.literal("matrix"),
  result: z.array(
    z.object({
      metric: z.record(z.string(), z.string()),
      values: z.array(z.tuple([z.number(), z.string()])).default([]),
      histograms: z.unknown().optional(),
    }),
  ),
});

export interface LabelledValues {
  labels: Record<string, string>;
  values: Values;
}

/** Ends now rather than on a round time, so that the last point is the current value. */
export function timelineOf(range: Range, now: number): Timeline {
  const seconds = RANGE_SECONDS[range];
  return { start: Math.floor(now) - seconds, step: seconds / STEPS, points: STEPS + 1 };
}

export async function queryRange(
  api: PrometheusApi,
  query: string,
  { start, step, points }: Timeline,
  signal: AbortSignal,
): Promise<Answer<LabelledValues[]>> {
  const span = step * (points - 1);
  const variables: Record<string, number> = {
    interval: step,
    rate_interval: Math.max(step + MIN_RATE_SECONDS / 2, MIN_RATE_SECONDS),
    range: span,
  };
  const parameters = {
    query: query.replace(
      /\$__(interval|rate_interval|range)\b/g,
      (_, name) => `${variables[name]}s`,
    ),
    start: `${start}`,
    end: `${start + span}`,
    step: `${step}`,
  };
  const answer = await api.get("query_range", parameters, matrixSchema, signal);

  const warnings = new Set(answer.warnings.slice(0, 5).map((warning) => warning.slice(0, 300)));
  const data = answer.data.result.map(({ metric, values: samples, histograms }) => {
    if (histograms) warnings.add("Native histograms are not drawn. Use histogram_quantile.");
    const values: Values = Array(points).fill(null);
    for (const [time, text] of samples) {
      if (text.endsWith("Inf")) warnings.add("Infinite values are shown as gaps.");
      const [index, value] = [Math.round((time - start) / step), Number(text)];
      if (Number.isFinite(value) && index in values) values[index] = value;
    }
    return { labels: metric, values };
  });
  return { data, warnings: [...warnings] };
}
