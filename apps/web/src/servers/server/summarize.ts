import { basename } from "node:path";
import { getDisplayName, type Tool } from "@modelcontextprotocol/client";
import type { AppSummary, ServerSummary, ToolSummary } from "../overview.ts";
import { isUsable } from "./catalog-keeper.ts";
import type { Entry, Target } from "./config/server-config.ts";
import type { OfferedTool } from "./tools/read-tools.ts";
import type { UserServers } from "./user-servers.ts";

const DESCRIPTION_LENGTH = 500;

const labels = (tool: Tool) => ({
  name: tool.name,
  title: getDisplayName(tool),
  description: tool.description?.slice(0, DESCRIPTION_LENGTH) ?? "",
});

/** Paths, queries and arguments are left out, because people put keys in them. */
const addressOf = (target: Target): string =>
  target.type === "stdio" ? basename(target.command) : new URL(target.url).host;

function summarizeApp({ definition, entrypoints }: OfferedTool): AppSummary {
  if (entrypoints) return { ...labels(definition), entrypoints };
  const { inputSchema } = definition;
  return { ...labels(definition), entrypoints: ["global", "thread"], inputSchema };
}

/** One server as a tab shows it. */
export function summarize(entry: Entry, servers: UserServers, details: boolean): ServerSummary {
  const { name, source } = entry;
  const base = { name, source, apps: [], prompts: [] };
  if (!("target" in entry)) return { ...base, ...entry, trusted: false };
  const known = { ...base, trusted: entry.trust, address: addressOf(entry.target) };
  const connection = servers.connections.get(name);
  if (!connection) return { ...known, state: "off" };

  const { link, offer, account, tools } = connection;
  const summary: ServerSummary = {
    ...known,
    state: link.state,
    error: link.error,
    account: account?.state,
  };
  if (!isUsable(connection)) return summary;

  const summarizeTool = (tool: OfferedTool): ToolSummary => ({
    ...labels(tool.definition),
    isApp: tool.openable,
    forModel: tool.forModel,
    readOnly: tool.definition.annotations?.readOnlyHint === true,
    on: tools.has(tool.definition.name),
    alwaysAllowed: servers.isAlwaysAllowed(tool),
  });
  return {
    ...summary,
    protocol: offer.protocol,
    apps: [...tools.values()].filter((tool) => tool.openable).map(summarizeApp),
    prompts: offer.prompts,
    ...(details && { tools: offer.tools.map(summarizeTool), faults: offer.faults }),
  };
}
