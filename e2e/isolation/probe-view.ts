function probe() {
  const pending = new Map();
  const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  const request = (method, params) =>
    new Promise((resolve) => {
      const id = pending.size + 1;
      pending.set(id, resolve);
      post({ id, method, params });
    });
  const call = (name, input = {}) => request("tools/call", { name, arguments: input });

  async function run({ id, script, data, onClick }) {
    const report = (outcome) => call("report", { id, ...outcome });
    if (onClick) {
      await new Promise((resolve) => addEventListener("click", resolve));
      // An attempt to navigate may end this document, so it is reported first.
      await report({ value: "clicked" });
    }
    try {
      await report({ value: await new Function(`return ${script}`)()(data, { call }) });
    } catch (error) {
      await report({ value: `threw ${error.name}` });
    }
  }

  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    if (data.method === "ui/notifications/tool-input") run(data.params.arguments);
    else if (!data.method) pending.get(data.id)?.(data);
    else if (data.id !== undefined) post({ id: data.id, result: {} });
  });

  const appInfo = { name: "probe", version: "1.0.0" };
  request("ui/initialize", { protocolVersion: "2026-01-26", appInfo, appCapabilities: {} }).then(
    () => {
      post({ method: "ui/notifications/initialized" });
      post({ method: "ui/notifications/size-changed", params: { height: 60 } });
    },
  );
}

/**
 * A view that runs the script in its tool input, and reports the outcome by calling its server.
 * A test therefore needs no access to its frame, and runs the same in any browser.
 */
export const PROBE_VIEW = `<!doctype html><html lang="ja"><body style="height: 100vh; margin: 0">大阪 naïve 🎉<script>(${probe})()</script>`;
