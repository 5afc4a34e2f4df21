import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { freePort } from "../../support/free-port.ts";
import { builtApp } from "../../support/stack.ts";

export type DashboardServer = Awaited<ReturnType<typeof startDashboardServer>>;

/** The built server alone, with the official client connected to it. */
export async function startDashboardServer(env: Record<string, string> = {}) {
  const port = String(await freePort());
  const program = builtApp("mcp-server", import.meta.dirname, { ...env, MCP_PORT: port }, port);
  await program.start();

  const url = `http://localhost:${port}/mcp`;
  const headers = env.MCP_TOKEN ? { Authorization: `Bearer ${env.MCP_TOKEN}` } : {};
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
  );

  return {
    url,
    port,
    program,
    client,
    async call(name: string, input: object = {}) {
      const result = await client.callTool({ name, arguments: { ...input } });
      return { ...result, text: result.content[0].text, data: result.structuredContent };
    },
    async stop() {
      await client.close();
      await program.stop();
    },
  };
}
