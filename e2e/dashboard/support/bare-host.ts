import { dashboardHtml } from "@casement/dashboard-ui/html";
import type { FrameLocator, Page } from "@playwright/test";

export const EVERY_CAPABILITY = {
  serverTools: {},
  downloadFile: {},
  message: { text: {} },
  updateModelContext: { text: {} },
  viewState: { maxBytes: 10_000 },
};

// biome-ignore lint/suspicious/noExplicitAny: tests reach into whatever the view sent
type Params = any;

interface BareHostOptions {
  capabilities?: object;
  context?: object;
  callTool?(params: Params): unknown;
}

export interface BareHost {
  view: FrameLocator;
  /** The parameters of every message that the view has sent with this method. */
  sent(method: string): Params[];
  notify(name: string, params: object): Promise<void>;
  /** Loads the view, afresh if it was showing, and waits for its handshake. */
  mount(): Promise<void>;
}

/**
 * The least that a host can be, for showing the dashboard under conditions that Casement never
 * creates: missing capabilities, stalled input, failing calls, made-up data.
 */
export async function bareHost(page: Page, options: BareHostOptions = {}): Promise<BareHost> {
  const { capabilities = EVERY_CAPABILITY, context, callTool } = options;
  const log: { method: string; params: Params }[] = [];
  let initialized = Promise.withResolvers<void>();
  const sent = (method: string): Params[] =>
    log.filter((message) => message.method === method).map(({ params }) => params);

  await page.exposeFunction("answer", (method: string, params: Params) => {
    log.push({ method, params });
    if (method === "ui/notifications/initialized") initialized.resolve();
    if (method === "tools/call") return callTool?.(params);
    if (method !== "ui/initialize") return params?.mode ? params : {};
    return {
      protocolVersion: params.protocolVersion,
      hostInfo: { name: "bare", version: "1" },
      hostCapabilities: capabilities,
      hostContext: { viewState: sent("ui/set-view-state").at(-1)?.state, ...context },
    };
  });

  const html = await dashboardHtml();
  await page.route("http://bare-host.localhost/**", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: route.request().url().endsWith("/view") ? html : HOST_PAGE,
      headers: { "Content-Security-Policy": POLICY },
    }),
  );

  return {
    view: page.frameLocator("iframe"),
    sent,
    notify: (name, params) =>
      page.evaluate((message) => frames[0]?.postMessage(message, "*"), {
        jsonrpc: "2.0",
        method: `ui/notifications/${name}`,
        params,
      }),
    async mount() {
      initialized = Promise.withResolvers();
      await page.goto("http://bare-host.localhost/");
      await initialized.promise;
    },
  };
}

/** No eval and no network: stricter than any host's default. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; frame-src 'self'";

const HOST_PAGE = `<!doctype html>
<html lang="en" style="color-scheme: light dark">
<title>Bare host</title>
<body style="margin: 0">
<script>
  addEventListener("message", async ({ source, data: { id, method, params } }) => {
    if (method === "ui/notifications/size-changed") {
      document.querySelector("iframe").height = params.height;
    }
    const result = await answer(method, params);
    if (id !== undefined) source.postMessage({ jsonrpc: "2.0", id, result }, "*");
  });
</script>
<iframe title="View" src="/view" style="display: block; width: 100%; border: 0"></iframe>`;
