import { unitSchema } from "@casement/dashboard-ui/data";
import { z } from "zod";
import { VIEW_RESOURCE } from "../mcp/view-resource.ts";
import { querySchema } from "../prometheus/dashboards-file.ts";
import { findMetrics } from "../prometheus/find-metrics.ts";
import { type PrometheusApi, PrometheusError } from "../prometheus/prometheus-api.ts";
import { readPanels } from "../prometheus/read-panels.ts";
import type { Topic } from "../topics/topic.ts";
import { dashboardResult, rangeInput } from "./dashboard-result.ts";
import { defineTool, InputError, type Tool } from "./tool.ts";

export function prometheusTools(api: PrometheusApi, topics: Topic[]): Tool[] {
  return [
    defineTool({
      name: "findMetrics",
      title: "Find metrics",
      description:
        "Searches Prometheus's metrics by name and help text, and returns their types and labels. Use it before chartQuery.",
      input: z.object({
        search: z.string().trim().max(200).default("").describe("Words that must all appear."),
      }),
      ui: { visibility: ["model"] },
      run: async ({ search }, signal) => ({
        content: [{ type: "text", text: await findMetrics(api, search, signal) }],
      }),
    }),
    defineTool({
      name: "chartQuery",
      title: "Chart a query",
      description: "Charts a PromQL query over time and returns its numbers.",
      input: z.object({
        query: querySchema.describe("PromQL. Use $__rate_interval as the window of rate()."),
        title: z.string().max(200).optional().describe("A short heading, in the user's language."),
        unit: unitSchema.default("number").describe("ratio is 0 to 1; percent is 0 to 100."),
        range: rangeInput,
      }),
      ui: { resourceUri: VIEW_RESOURCE.uri, visibility: ["model", "app"] },
      async run({ range, ...subject }, signal) {
        const { query, unit, title = "PromQL" } = subject;
        const panels = { cards: [], charts: [{ label: query, query, unit }] };
        const reading = await readPanels(api, panels, range, signal).catch(blameCaller);
        return dashboardResult({ subject, title, builtIn: false, range, ...reading }, topics);
      },
    }),
  ];
}

/** A query that the model got wrong says nothing about this server's health. */
function blameCaller(error: unknown): never {
  throw error instanceof PrometheusError && error.blamesQuery
    ? new InputError(error.message)
    : error;
}
