import type { HttpBindings } from "@hono/node-server";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Connect } from "../mcp/create-connector.ts";
import type { Metrics } from "../measure/create-metrics.ts";
import { type GuardOptions, guard } from "./guard.ts";
import { refuse } from "./refuse.ts";

const MAX_BODY_BYTES = 1_000_000;

interface AppOptions extends GuardOptions {
  connect: Connect;
  metrics: Metrics;
}

export function createApp({
  connect,
  metrics,
  ...access
}: AppOptions): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.get("/healthz", (context) => context.text("ok"));
  app.use(guard(access));
  app.get("/metrics", () => metrics.respond());

  const limit = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () => refuse(413, "A request may be 1 MB at most."),
  });
  app.post("/mcp", limit, async (context) => {
    // Hono reads the body straight from Node, which is faster than the transport's web stream.
    const parsedBody: unknown = await context.req.json().catch(() => undefined);
    if (parsedBody === undefined) return refuse(400, "The body is not JSON.");

    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    const server = await connect(transport);
    // An answered request leaves nothing to close, but one whose caller hung up has work to abort.
    const { outgoing } = context.env;
    outgoing.once("close", () => outgoing.writableEnded || server.close());
    return transport.handleRequest(context.req.raw, { parsedBody });
  });
  app.all("/mcp", () => refuse(405, "This server is stateless: use POST.", { Allow: "POST" }));
  return app;
}
