/** A view that changes its height on request, and calls `farewell` when it is torn down. */
export const BOX_APP = `<!doctype html><html lang="en"><title>Box</title>
<button onclick="resize(500)">Grow</button>
<button onclick="request('ui/message', { role: 'user', content: [{ type: 'text', text: 'Hello from the box' }] })">Speak</button>
<button onclick="request('ui/request-display-mode', { mode: 'fullscreen' })">Fill</button>
<button onclick="request('ui/request-display-mode', { mode: 'pip' })">Float</button>
<output></output>
<script>
  const pending = new Map();
  const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  const resize = (height) => post({ method: "ui/notifications/size-changed", params: { height } });
  const request = (method, params) =>
    new Promise((resolve) => post({ id: pending.set(pending.size, resolve).size - 1, method, params }));

  addEventListener("message", async ({ data }) => {
    if (!data.method) pending.get(data.id)?.();
    if (data.method !== "ui/resource-teardown") return;
    await request("tools/call", { name: "farewell", arguments: {} });
    post({ id: data.id, result: {} });
  });
  request("ui/initialize", {
    protocolVersion: "2026-01-26",
    appInfo: { name: "box", version: "1" },
    appCapabilities: { availableDisplayModes: ["inline", "fullscreen", "pip"] },
  }).then(() => {
    post({ method: "ui/notifications/initialized" });
    resize(120);
    document.querySelector("output").textContent = "Ready";
  });
</script>`;
