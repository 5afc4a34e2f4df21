import type { Logger } from "@casement/service";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import type { HandledRequest } from "../measure/handled-request.ts";
import { InputError, type Tool } from "../tools/tool.ts";
import { serveHealthPrompt } from "./health-prompt.ts";
import { meterTransport } from "./meter-transport.ts";
import { VIEW_RESOURCE } from "./view-resource.ts";

const SERVER_INFO = { name: "casement-dashboard", title: "Dashboard", version: "0.1.0" };
const RESOURCE_NOT_FOUND = -32002;

interface ConnectorOptions {
  tools: Tool[];
  topicNames: string[];
  readHtml(): Promise<string>;
  onRequest(request: HandledRequest): void;
  logger: Logger;
}

export type Connect = (transport: Transport) => Promise<Server>;

/**
 * Stateless HTTP needs a server for each request. The SDK's `McpServer` would build every schema
 * and a validator each time, so they are made once here and handed to the plain `Server`.
 */
export function createConnector(options: ConnectorOptions): Connect {
  const { tools, topicNames, readHtml, onRequest, logger } = options;
  const listings = tools.map((tool) => tool.listing);
  const byName = new Map(tools.map((tool) => [tool.listing.name, tool]));
  const serverOptions = {
    capabilities: { tools: {}, resources: {}, prompts: {}, completions: {}, logging: {} },
    jsonSchemaValidator: new AjvJsonSchemaValidator(),
  };

  // In dev the first read builds the view, which would otherwise show as a slow request.
  // If the build fails, the next read reports why.
  const viewBuilt = readHtml().catch(() => {});

  return async (transport) => {
    await viewBuilt;
    const server = new Server(SERVER_INFO, serverOptions);
    const meter = meterTransport(transport, onRequest);

    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listings }));
    server.setRequestHandler(CallToolRequestSchema, async ({ params }, { requestId, signal }) => {
      const tool = byName.get(params.name);
      if (!tool) throw new McpError(ErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
      meter.annotate(requestId, { tool: params.name });
      try {
        return await tool.call(params.arguments, signal);
      } catch (error) {
        const outcome = error instanceof InputError ? "rejected" : "failed";
        meter.annotate(requestId, { outcome });
        const { name, message } = error as Error;
        if (outcome === "failed" && !signal.aborted) {
          logger.warn({ tool: params.name, error: name }, "tool failed");
          // Over stdio, this reaches the host's log of this server.
          await server.sendLoggingMessage({ level: "error", logger: params.name, data: message });
        }
        return { isError: true, content: [{ type: "text", text: message }] };
      }
    });

    server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [VIEW_RESOURCE] }));
    server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
    server.setRequestHandler(ReadResourceRequestSchema, async ({ params }) => {
      const { uri, mimeType, _meta } = VIEW_RESOURCE;
      if (params.uri !== uri) throw new McpError(RESOURCE_NOT_FOUND, "Resource not found", params);
      return { contents: [{ uri, mimeType, _meta, text: await readHtml() }] };
    });

    serveHealthPrompt(server, topicNames);

    await server.connect(transport);
    return server;
  };
}
