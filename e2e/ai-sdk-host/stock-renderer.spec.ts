import { tmpdir } from "node:os";
import { rendererSandboxUrl } from "@casement/bridge/policy";
import { expect, test } from "@playwright/test";
import { type Listener, startListener } from "../isolation/listener.ts";
import { button, insideView, send } from "../support/chat-page.ts";
import { freePort } from "../support/free-port.ts";
import { callTool } from "../support/model-script.ts";
import type { Program } from "../support/program.ts";
import { ScriptedModel } from "../support/scripted-model.ts";
import { builtApp } from "../support/stack.ts";
import { startHost } from "./start-host.ts";

let model: ScriptedModel;
let host: Awaited<ReturnType<typeof startHost>>;
let listener: Listener;
let addresses: { webUrl: string; sandboxUrl: string };
let programs: Program[];

test.beforeAll(async () => {
  const [port, sandboxPort, mcpPort] = [await freePort(), await freePort(), await freePort()];
  addresses = {
    webUrl: `http://localhost:${port}`,
    sandboxUrl: `http://*.localhost:${sandboxPort}`,
  };
  const env = { WEB_URL: addresses.webUrl, SANDBOX_PORT: `${sandboxPort}`, MCP_PORT: `${mcpPort}` };
  programs = await Promise.all([
    builtApp("sandbox", tmpdir(), env, env.SANDBOX_PORT).start(),
    builtApp("mcp-server", tmpdir(), env, env.MCP_PORT).start(),
  ]);
  model = await ScriptedModel.start();
  listener = await startListener();
  const serverUrl = `http://127.0.0.1:${mcpPort}/mcp`;
  host = await startHost({ port, ...addresses, serverUrl, modelUrl: model.url });
});

test.afterAll(() => Promise.all([host, model, listener, ...programs].map((part) => part.stop())));

test("the stock MCPAppRenderer shows the dashboard in the sandbox, and refreshes it", async ({
  page,
}) => {
  model.reply(callTool("showDashboard", { topic: "usage" }));
  await page.goto(host.url);
  await send(page, "Show me the dashboard");

  const dashboard = insideView(page.locator("main"));
  const requests = dashboard.getByRole("group", { name: "Requests" }).locator("data");
  const before = Number(await requests.getAttribute("value"));
  await button(dashboard, "Refresh").click();
  await expect
    .poll(async () => Number(await requests.getAttribute("value")))
    .toBeGreaterThan(before);
});

/** Gives a proxy the message that a host would, and returns the view's body. */
async function mount(page, url, params, outerSandbox = "allow-scripts allow-same-origin") {
  await page.goto(host.url);
  await page.evaluate(
    ([src, params, sandbox]) => {
      const frame = Object.assign(document.createElement("iframe"), { src, sandbox });
      const method = "ui/notifications/sandbox-resource-ready";
      const message = { jsonrpc: "2.0", method, params: { html: "<p>View", ...params } };
      addEventListener("message", () => frame.contentWindow.postMessage(message, "*"));
      document.body.append(frame);
    },
    [url, params, outerSandbox],
  );
  const body = insideView(page.locator("body")).locator("body");
  await expect(body).toHaveText("View");
  return body;
}

const declaringUrl = () =>
  rendererSandboxUrl(
    { meta: { csp: { connectDomains: [listener.url] } } },
    { ...addresses, owner: "me" },
  );

test("a csp text can narrow the header, cannot widen it, and none means the default", async ({
  page,
}) => {
  const canFetch = async (url, csp) =>
    (await mount(page, url, { csp })).evaluate(
      (_, target) => fetch(target).then(Boolean, () => false),
      listener.url,
    );
  const plainUrl = `${addresses.sandboxUrl.replace("*.", "")}/`;

  expect(await canFetch(plainUrl, undefined)).toBe(false);
  expect(await canFetch(plainUrl, "connect-src *")).toBe(false);
  expect(await canFetch(declaringUrl(), "connect-src 'none'")).toBe(false);
  expect(listener.requests).toEqual([]);
  expect(await canFetch(declaringUrl(), undefined)).toBe(true);
  expect(await canFetch(declaringUrl(), "connect-src *")).toBe(true);
});

test("a host can narrow the frames' sandbox, and cannot widen it", async ({ page }) => {
  const wide = "allow-scripts allow-same-origin allow-popups";
  const abilities = (body) =>
    body.evaluate(() => ({ ownOrigin: origin !== "null", popups: !!open() }));

  const widened = await mount(page, declaringUrl(), { sandbox: wide }, wide);
  expect(await abilities(widened)).toEqual({ ownOrigin: true, popups: false });
  expect(await abilities(page.frameLocator("iframe").locator("body"))).toHaveProperty(
    "popups",
    false,
  );
  expect(await abilities(page.locator("body"))).toHaveProperty("popups", true);

  const narrowed = await mount(page, declaringUrl(), { sandbox: "allow-scripts" });
  expect(await abilities(narrowed)).toHaveProperty("ownOrigin", false);
});
