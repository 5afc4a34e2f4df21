import { expect, type Locator, type Page } from "@playwright/test";
import { insideView, views } from "../../support/chat-page.ts";

/** Runs in the view. It speaks the protocol without the SDK, and keeps all that it hears. */
function runProbe({ capabilities, holdHandshake }) {
  const pending = new Map();
  const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  const probe = {
    heard: [],
    lastId: 0,
    /** By method. Each returns the result of a request from the host. */
    handlers: { "ui/resource-teardown": () => ({}) },
    notify: (method, params) => post({ method, params }),
    /** Resolves with the whole response, an error included. */
    request: (method, params) =>
      new Promise((resolve) => {
        pending.set(++probe.lastId, resolve);
        post({ id: probe.lastId, method, params });
      }),
  };
  addEventListener("message", async ({ data }) => {
    if (!data.method) return pending.get(data.id)?.(data);
    probe.heard.push(data);
    if (data.method === "ui/notifications/host-context-changed") {
      Object.assign(probe.context, data.params);
    }
    const result = await probe.handlers[data.method]?.(data.params);
    if ("id" in data && result) post({ id: data.id, result });
  });
  probe.ready = probe
    .request("ui/initialize", {
      appInfo: { name: "probe", version: "1" },
      appCapabilities: capabilities,
      protocolVersion: "2026-01-26",
    })
    .then(({ result }) => {
      probe.host = result;
      probe.context = { ...result.hostContext };
      if (!holdHandshake) probe.notify("ui/notifications/initialized");
    });
  window.probe = probe;
}

/** What the SDK does to report a view's size. */
export const AUTO_RESIZE = `probe.ready.then(() => {
  const root = document.documentElement;
  let last;
  const report = () => requestAnimationFrame(() => {
    root.style.height = "max-content";
    const size = { width: innerWidth, height: Math.ceil(root.getBoundingClientRect().height) };
    root.style.height = "";
    if (JSON.stringify(size) !== last) probe.notify("ui/notifications/size-changed", size);
    last = JSON.stringify(size);
  });
  new ResizeObserver(report).observe(document.body);
});`;

export function probeHtml({
  body = "<p>Probe</p>",
  script = "",
  capabilities = {},
  holdHandshake = false,
} = {}) {
  const options = JSON.stringify({ capabilities, holdHandshake });
  return `<!doctype html><html lang="en"><title>Probe</title><body>${body}<script>(${runProbe})(${options});${script}</script>`;
}

/** A probe from the test's side. It follows the view through reloads of its frame. */
export class Probe {
  readonly section: Locator;

  constructor(section: Locator) {
    this.section = section;
  }

  /** The view at `index`, counted from the top. */
  static on(page: Page, index = 0) {
    return new Probe(views(page).nth(index));
  }

  get inside() {
    return insideView(this.section);
  }

  get frame() {
    return this.section.locator("iframe");
  }

  /** `work` runs in the view, once it has been answered `ui/initialize`. */
  run(work: (probe, argument) => unknown, argument?: unknown) {
    return this.inside.locator("body").evaluate(
      async (_, [source, value]) => {
        while (!window.probe) await new Promise((resolve) => setTimeout(resolve));
        await window.probe.ready;
        return new Function(`return ${source}`)()(window.probe, value);
      },
      [String(work), argument],
    );
  }

  request(method: string, params?: object) {
    return this.run((probe, [name, value]) => probe.request(name, value), [method, params]);
  }

  notify(method: string, params?: object) {
    return this.run((probe, [name, value]) => probe.notify(name, value), [method, params]);
  }

  context() {
    return this.run((probe) => probe.context);
  }

  /** The params of each notification so far whose method ends in `name`. */
  heard(name: string) {
    return this.run(
      (probe, end) => probe.heard.filter(({ method }) => method.endsWith(end)).map((m) => m.params),
      name,
    );
  }

  /** Waits for the first. A frame that is being replaced has not heard it yet. */
  async hears(name: string) {
    await expect.poll(() => this.heard(name).catch(() => [])).not.toEqual([]);
    return (await this.heard(name))[0];
  }

  async height() {
    return (await this.frame.boundingBox()).height;
  }
}
