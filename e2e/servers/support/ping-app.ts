import { textResult } from "../../support/fixture-server.ts";

/** A view that shows its input, and what its server says to each press of Ping. */
const HTML = `<!doctype html><html lang="en"><title>Ping</title>
<button onclick="post({ id: ++id, method: 'tools/call', params: { name: 'ping' } })">Ping</button>
<p id="input"></p><output></output>
<script>
  let id = 0;
  const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  addEventListener("message", ({ data }) => {
    if (data.method === "ui/notifications/tool-input") input.textContent = JSON.stringify(data.params.arguments);
    if (data.method === "ui/resource-teardown") post({ id: data.id, result: {} });
    if (data.method) return;
    if (data.id === 0) return post({ method: "ui/notifications/initialized" });
    document.querySelector("output").textContent = data.error?.message ?? data.result.content[0].text;
  });
  const appInfo = { name: "ping", version: "1" };
  post({ id, method: "ui/initialize", params: { protocolVersion: "2026-01-26", appInfo, appCapabilities: {} } });
</script>`;

export const pingApp = (ui = {}, definition = {}) => ({
  _meta: { ui: { resourceUri: "ui://ping", ...ui } },
  ...definition,
});

/** A fixture server's options: these tools, the view, and the tool that the view calls. */
export function withPingApp(tools: object) {
  let pings = 0;
  const ping = { _meta: { ui: { visibility: ["app"] } }, run: () => textResult(`Pong ${++pings}`) };
  return { tools: { ...tools, ping }, resources: { "ui://ping": { text: HTML } } };
}
