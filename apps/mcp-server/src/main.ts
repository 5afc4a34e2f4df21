import { dashboardHtml } from "@casement/dashboard-ui/html";
import {
  addressSettings,
  createLogger,
  listen,
  logSettings,
  readSettings,
  resolveAddresses,
  runService,
  withEnvFile,
} from "@casement/service";
import { createAdaptorServer } from "@hono/node-server";
import { z } from "zod";
import { createApp } from "./http/create-app.ts";
import { createConnector } from "./mcp/create-connector.ts";
import { dashboardTools } from "./tools/dashboard-tools.ts";
import { UsageTopic } from "./topics/usage-topic.ts";

await runService(async () => {
  const settings = readSettings(
    addressSettings.extend(logSettings.shape).extend({ MCP_TOKEN: z.string().optional() }),
    withEnvFile(process.env),
  );
  const usage = new UsageTopic(() => Date.now() / 1000);
  const app = createApp({
    connect: createConnector({
      tools: dashboardTools([usage]),
      readHtml: dashboardHtml,
      onRequest: (request) => usage.record(request),
      logger: createLogger("mcp-server", settings.LOG_LEVEL),
    }),
    hostname: new URL(resolveAddresses(settings).dashboardUrl).hostname,
    token: settings.MCP_TOKEN,
    localOnly: !settings.MCP_TOKEN && !settings.DASHBOARD_URL,
  });
  const server = createAdaptorServer(app);
  await listen(server, {
    address: settings.BIND_ADDRESS,
    port: settings.MCP_PORT,
    portSetting: "MCP_PORT",
  });
  return () => void server.close();
});
