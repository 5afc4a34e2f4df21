import { getRequestListener } from "@hono/node-server";
import { createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const requestedSchema = { type: "object", properties: { name: { type: "string" } } };

/** The official SDK's server, with a tool that asks by form and then by URL. */
function create() {
  const server = new McpServer({ name: "modern", version: "1" });
  server.registerTool(
    "greet",
    {},
    ({ mcpReq: { inputResponses: { who, pay } = {}, requestState } }) => {
      if (pay) return { content: [{ type: "text", text: `${requestState()}, ${pay.action}` }] };
      if (!who) {
        const who = inputRequired.elicit({ message: "Who?", requestedSchema });
        return inputRequired({ inputRequests: { who } });
      }
      const visit = inputRequired.elicitUrl({ message: "Pay", url: "https://example.com/pay" });
      return inputRequired({ inputRequests: { pay: visit }, requestState: who.content.name });
    },
  );
  return server;
}

/** Speaks 2026-07-28 and nothing older. `rewrite` may change a response on its way out. */
export function modernHandler(rewrite = (response) => response) {
  const handler = createMcpHandler(create, { legacy: "reject" });
  const fetch = async (request) => rewrite(await handler.fetch(request));
  return {
    notify: handler.notify,
    listener: getRequestListener(fetch, { overrideGlobalObjects: false }),
  };
}

if (import.meta.main) serveStdio(create, { legacy: "reject" });
