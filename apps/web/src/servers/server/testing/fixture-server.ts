import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const APP_TYPE = "text/html;profile=mcp-app";
export const tool = (name, more = {}) => ({ name, inputSchema: { type: "object" }, ...more });
export const said = (text) => ({ content: [{ type: "text", text }] });

export async function serve(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const stop = async () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(stop);
  const start = () => once(server.listen(port, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${port}`, stop, start };
}

const event = (message) => `data: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`;

/**
 * A streamable HTTP server with sessions, written by hand so that it can misbehave. Tests change
 * its fields as they go. A handler that throws answers with a JSON-RPC error.
 */
export async function fixtureServer(fields = {}) {
  const sessions = new Set();
  const streams = new Set();
  const awaited = new Map();
  let lastId = 0;

  const fixture = {
    version: "2025-11-25",
    tools: [tool("echo")],
    prompts: [],
    resources: [],
    expiredStatus: 404,
    /** May answer a request itself, by returning true. */
    intercept: () => false,
    received: [],
    count: (method) => fixture.received.filter((message) => message.method === method).length,
    forgetSessions: () => sessions.clear(),
    listeners: () => streams.size,
    notify(method, params) {
      for (const stream of streams) stream.write(event({ method, params }));
    },
    initialize: () => ({
      protocolVersion: fixture.version,
      serverInfo: { name: "fixture", version: "1" },
      instructions: fixture.instructions,
      capabilities: Object.fromEntries(
        ["tools", "prompts", "resources"].map((kind) => [kind, { listChanged: true }]),
      ),
    }),
    "tools/list": () => ({ tools: fixture.tools }),
    "prompts/list": () => ({ prompts: fixture.prompts }),
    "resources/list": () => ({ resources: fixture.resources }),
    "tools/call": ({ name }) => said(name),
    ...fields,
  };

  async function answer({ id, method, params }, response) {
    const send = (message) => response.write(event(message));
    const context = {
      response,
      progress: (progress) =>
        send({
          method: "notifications/progress",
          params: { progressToken: params._meta.progressToken, progress },
        }),
      elicit: (params) =>
        new Promise((resolve) => {
          awaited.set(++lastId, resolve);
          send({ id: lastId, method: "elicitation/create", params });
        }),
    };
    response.writeHead(200, { "content-type": "text/event-stream" });
    try {
      send({ id, result: await fixture[method](params, context) });
    } catch ({ code = -32603, message, data }) {
      send({ id, error: { code, message, data } });
    }
    response.end();
  }

  const server = await serve(async (request, response) => {
    const body = await text(request);
    if (await fixture.intercept(request, response, body)) return;
    const message = body ? JSON.parse(body) : {};
    const session = request.headers["mcp-session-id"];
    if (message.method === "initialize") {
      sessions.add(`s${++lastId}`);
      response.setHeader("mcp-session-id", `s${lastId}`);
    } else if (!sessions.has(session)) {
      return response.writeHead(session ? fixture.expiredStatus : 400).end("No valid session ID");
    }
    fixture.received.push({ ...message, verb: request.method, headers: request.headers });
    if (request.method === "GET") {
      streams.add(response.on("close", () => streams.delete(response)));
      return response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    }
    if (message.method && "id" in message) return answer(message, response);
    awaited.get(message.id)?.(message.result);
    response.writeHead(202).end();
  });
  return Object.assign(fixture, server, { url: `${server.origin}/mcp` });
}
