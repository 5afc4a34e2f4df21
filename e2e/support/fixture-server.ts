import { randomUUID } from "node:crypto";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import {
  CallToolRequestSchema,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { serve } from "./serve.ts";

export const APP_MIME_TYPE = "text/html;profile=mcp-app";

/** Any other field goes into the tool's definition. `extra` is the SDK's request context. */
export interface FixtureTool {
  run?: (input, extra) => unknown;
  [field: string]: unknown;
}

/** Any other field goes into the content. `listing` adds to the list entry; `false` omits it. */
export interface FixtureResource {
  listing?: object | false;
  [field: string]: unknown;
}

export interface FixtureOptions {
  tools?: Record<string, FixtureTool>;
  /** By URI. The MIME type defaults to an app's. */
  resources?: Record<string, FixtureResource>;
  prompts?: Record<string, { get: (input) => unknown; [field: string]: unknown }>;
  resourceTemplates?: object[];
  instructions?: string;
  port?: number;
}

export const textResult = (text: string, rest = {}) => ({
  content: [{ type: "text", text }],
  ...rest,
});

export type FixtureServer = Awaited<ReturnType<typeof startFixtureServer>>;

/** A real MCP server, with sessions, whose tools and resources a test may change as it goes. */
export async function startFixtureServer(options: FixtureOptions = {}) {
  const {
    tools = {},
    resources = {},
    prompts = {},
    resourceTemplates = [],
    instructions,
  } = options;
  /** Every message that the host sent. */
  const received = [];
  const sessions = new Map();

  function createServer() {
    const listChanged = { listChanged: true };
    const capabilities = { tools: listChanged, resources: listChanged, prompts: listChanged };
    const server = new Server(
      { name: "fixture", version: "1.0.0" },
      { capabilities, instructions },
    );
    server.setRequestHandler(ListToolsRequestSchema, () => ({
      tools: Object.entries(tools).map(([name, { run, ...definition }]) => ({
        name,
        inputSchema: { type: "object" },
        ...definition,
      })),
    }));
    server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) => {
      if (!tools[params.name]) throw new McpError(-32602, `Unknown tool ${params.name}`);
      const { run = () => textResult(`${params.name} ran`) } = tools[params.name];
      return run(params.arguments ?? {}, extra);
    });
    server.setRequestHandler(ListResourcesRequestSchema, () => ({
      resources: Object.entries(resources)
        .filter(([, { listing }]) => listing !== false)
        .map(([uri, { listing, mimeType = APP_MIME_TYPE }]) => ({
          uri,
          name: uri,
          mimeType,
          ...listing,
        })),
    }));
    server.setRequestHandler(ReadResourceRequestSchema, ({ params: { uri } }) => {
      if (!resources[uri]) throw new McpError(-32002, `Resource not found: ${uri}`);
      const { listing, ...content } = resources[uri];
      return { contents: [{ uri, mimeType: APP_MIME_TYPE, ...content }] };
    });
    server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates }));
    server.setRequestHandler(ListPromptsRequestSchema, () => ({
      prompts: Object.entries(prompts).map(([name, { get, ...definition }]) => ({
        name,
        ...definition,
      })),
    }));
    server.setRequestHandler(GetPromptRequestSchema, ({ params }) =>
      prompts[params.name].get(params.arguments ?? {}),
    );
    return server;
  }

  async function openSession() {
    const server = createServer();
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, { server, transport }),
    });
    transport.onmessage = (message) => received.push(message);
    await server.connect(transport);
    return transport;
  }

  const http = await serve(async (request, response) => {
    const id = request.headers["mcp-session-id"];
    const transport = id ? sessions.get(id)?.transport : await openSession();
    if (transport) await transport.handleRequest(request, response);
    else response.writeHead(404).end();
  }, options.port);

  const paramsOf = (method: string) =>
    received.filter((message) => message.method === method).map(({ params }) => params);
  return {
    url: `${http.url}/mcp`,
    port: http.port,
    tools,
    resources,
    prompts,
    received,
    paramsOf,
    callsTo: (name: string) => paramsOf("tools/call").filter((params) => params.name === name),
    readsOf: (uri: string) => paramsOf("resources/read").filter((params) => params.uri === uri),
    /** Sends `notifications/KIND/list_changed` to every session. */
    announce: (kind: "tools" | "resources" | "prompts") =>
      Promise.all(
        [...sessions.values()].map(({ server }) =>
          server.notification({ method: `notifications/${kind}/list_changed` }),
        ),
      ),
    forgetSessions: () => sessions.clear(),
    stop: http.stop,
  };
}
