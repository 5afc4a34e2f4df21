import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { dashboardHtml } from "@casement/dashboard-ui/html";
import { createLogger, listen, resolveAddresses } from "@casement/service";
import { createAdaptorServer } from "@hono/node-server";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createCatalog } from "./create-catalog.ts";
import { createApp } from "./http/create-app.ts";
import { createConnector } from "./mcp/create-connector.ts";
import { createMetrics } from "./measure/create-metrics.ts";
import { sampleSystem } from "./measure/sample-system.ts";
import type { Settings } from "./settings.ts";
import { SystemTopic } from "./topics/system-topic.ts";
import { UsageTopic } from "./topics/usage-topic.ts";

const GRACE_MS = 2_000;

const now = (): number => Date.now() / 1000;

/** Serves the dashboard over one transport, and returns what stops it. */
export async function startServer(
  settings: Settings,
  transport: "http" | "stdio",
): Promise<() => Promise<void>> {
  const logStream = transport === "stdio" ? "stderr" : "stdout";
  const logger = createLogger("mcp-server", settings.LOG_LEVEL, logStream);
  const usage = new UsageTopic(now);
  const system = new SystemTopic(now);
  const { topics, tools } = createCatalog(settings, [usage, system], logger);
  const metrics = createMetrics(tools.map(({ listing }) => listing.name));
  const connect = createConnector({
    tools,
    topicNames: topics.map(({ name }) => name),
    readHtml: dashboardHtml,
    logger,
    onRequest(request) {
      usage.record(request);
      metrics.record(request);
    },
  });

  async function serveHttp(): Promise<{ close(): unknown }> {
    const server = createAdaptorServer(
      createApp({
        connect,
        metrics,
        hostname: new URL(resolveAddresses(settings).dashboardUrl).hostname,
        token: settings.MCP_TOKEN,
        localOnly: !settings.MCP_TOKEN && !settings.DASHBOARD_URL,
      }),
    );
    const { BIND_ADDRESS: address, MCP_PORT: port } = settings;
    await listen(server, { address, port, portSetting: "MCP_PORT" });
    // Requests under way get a moment to finish, but a silent connection cannot hold up the exit.
    return { close: () => Promise.race([once(server.close(), "close"), sleep(GRACE_MS)]) };
  }

  const server = await (transport === "stdio" ? connect(new StdioServerTransport()) : serveHttp());
  const stopSampling = sampleSystem((sample) => system.record(sample));
  return async () => {
    stopSampling();
    await server.close();
  };
}
