// The MCP server behind both hosts: stateless, and as quick as the SDK allows, so that the
// figures are the hosts'. It has a process of its own, where the browser's driver cannot delay it.
import { json } from "node:stream/consumers";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import {
  CallToolRequestSchema,
  ListResourcesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { APP_MIME_TYPE as mimeType, textResult } from "../../support/fixture-server.ts";
import { serve } from "../../support/serve.ts";
import { appResult, TOOLS, VIEWS } from "./catalog.ts";
import { delayProxy } from "./delay-proxy.ts";

const options = {
  capabilities: { tools: {}, resources: {} },
  jsonSchemaValidator: new AjvJsonSchemaValidator(),
};

function createServer(): Server {
  const server = new Server({ name: "bench", version: "1.0.0" }, options);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: TOOLS }));
  server.setRequestHandler(CallToolRequestSchema, ({ params: { name, arguments: input } }) =>
    name === "echo" ? textResult(String(input?.text)) : appResult(input?.rows as number),
  );
  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: Object.keys(VIEWS).map((uri) => ({ uri, name: uri, mimeType })),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, ({ params: { uri } }) => ({
    contents: [{ uri, mimeType, text: VIEWS[uri] }],
  }));
  return server;
}

const port = Number(process.env.PORT);
const roundTripMs = Number(process.env.ROUND_TRIP_MS);

const http = await serve(
  async (request, response) => {
    if (request.url === "/healthz") return void response.end();
    if (request.method !== "POST") return void response.writeHead(405).end();
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await createServer().connect(transport);
    await transport.handleRequest(request, response, await json(request));
  },
  roundTripMs ? 0 : port,
);
if (roundTripMs) delayProxy(http.port, roundTripMs).listen(port, "127.0.0.1");
