import type { Range } from "@casement/dashboard-ui/data";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { VIEW_RESOURCE } from "../mcp/view-resource.ts";
import { type Topic, topicKey } from "../topics/topic.ts";
import { dashboardResult, rangeInput } from "./dashboard-result.ts";
import { defineTool, InputError, type Tool } from "./tool.ts";

export function dashboardTools(topics: Topic[]): Tool[] {
  const byKey = new Map(topics.map((topic) => [topicKey(topic.name), topic]));
  const known = topics.map(({ name }) => name).join(", ");
  const input = z.object({
    topic: z.string().max(200).default("usage").describe(`One of: ${known}.`),
    range: rangeInput,
  });

  async function run(
    { topic: name, range }: { topic: string; range: Range },
    signal: AbortSignal,
  ): Promise<CallToolResult> {
    const topic = byKey.get(topicKey(name));
    if (!topic) throw new InputError(`Unknown topic "${name}". Known topics: ${known}.`);
    const { title, builtIn } = topic;
    const reading = await topic.read(range, signal);
    return dashboardResult(
      { subject: { topic: topic.name }, title, builtIn, range, ...reading },
      topics,
    );
  }

  return [
    defineTool({
      name: "showDashboard",
      title: "Dashboard",
      description:
        "Shows a live metrics dashboard and returns its numbers. Topic usage is this MCP server's requests, latency and errors; system is its machine's CPU, memory and load.",
      input,
      ui: {
        resourceUri: VIEW_RESOURCE.uri,
        visibility: ["model", "app"],
        entrypoints: [{ type: "global" }, { type: "thread" }],
      },
      run,
    }),
    defineTool({
      name: "refreshDashboardData",
      title: "Refresh dashboard data",
      description: "Returns current data for a dashboard that is already showing.",
      input: input.extend({
        reason: z.string().max(200).optional().describe("What prompted the refresh."),
      }),
      ui: { resourceUri: VIEW_RESOURCE.uri, visibility: ["app"] },
      run,
    }),
  ];
}
