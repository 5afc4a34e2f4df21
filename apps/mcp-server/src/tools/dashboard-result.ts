import { type Dashboard, rangeSchema } from "@casement/dashboard-ui/data";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Topic } from "../topics/topic.ts";
import { summarize } from "./summarize.ts";

export const rangeInput = rangeSchema.default("15m").describe("How far back to look.");

/** Text for the model and for hosts without UI; `structuredContent` for the view. */
export function dashboardResult(
  content: Omit<Dashboard, "topics" | "updatedAt">,
  topics: Topic[],
): CallToolResult {
  const dashboard: Dashboard = {
    ...content,
    topics: topics.map(({ name, title, builtIn }) => ({ name, title, builtIn })),
    updatedAt: Math.floor(Date.now() / 1000),
  };
  return { content: [{ type: "text", text: summarize(dashboard) }], structuredContent: dashboard };
}
