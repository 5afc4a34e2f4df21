import { join } from "node:path";
import { createMCPClient, mcpAppClientCapabilities, readMCPAppResource } from "@ai-sdk/mcp";
import { createOpenAI } from "@ai-sdk/openai";
import { frameSources, rendererSandboxUrl } from "@casement/bridge/policy";
import { getRequestListener } from "@hono/node-server";
import { convertToModelMessages, streamText } from "ai";
import { Hono } from "hono";
import { build } from "vite";
import { serve } from "../support/serve.ts";

async function bundleChat() {
  const input = join(import.meta.dirname, "chat.tsx");
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, minify: false, rolldownOptions: { input } },
  });
  return output[0].code;
}

/** Someone else's chat: the AI SDK's own client and renderer, and nothing of ours but the sandbox. */
export async function startHost({ port, sandboxUrl, serverUrl, modelUrl }) {
  const webUrl = `http://localhost:${port}`;
  const script = await bundleChat();
  const model = createOpenAI({ baseURL: modelUrl, apiKey: "test-key" }).chat("scripted");
  const client = await createMCPClient({
    transport: { type: "http", url: serverUrl },
    capabilities: mcpAppClientCapabilities,
  });

  const app = new Hono()
    .get("/", (c) =>
      c.html(`<!doctype html><main></main><script type="module" src="/chat.js"></script>`, 200, {
        "Content-Security-Policy": `frame-src ${frameSources(sandboxUrl).join(" ")}`,
      }),
    )
    .get("/chat.js", (c) => c.body(script, 200, { "Content-Type": "text/javascript" }))
    .post("/api/chat", async (c) => {
      const tools = await client.tools();
      const messages = await convertToModelMessages((await c.req.json()).messages, { tools });
      return streamText({ model, tools, messages }).toUIMessageStreamResponse();
    })
    .post("/api/view", async (c) => {
      const resource = await readMCPAppResource({ client, uri: (await c.req.json()).uri });
      const url = rendererSandboxUrl(resource, { webUrl, sandboxUrl, owner: `me ${serverUrl}` });
      return c.json({ resource, url });
    })
    .post("/api/call", async (c) => c.json(await client.callTool(await c.req.json())));

  const http = await serve(getRequestListener(app.fetch, { overrideGlobalObjects: false }), port);
  return { url: webUrl, stop: () => Promise.all([http.stop(), client.close()]) };
}
