import { expect, test } from "@playwright/test";
import { answers, button, composer, userMessages, views } from "../support/chat-page.ts";
import { textResult } from "../support/fixture-server.ts";
import { callTool, say, wait } from "../support/model-script.ts";
import { untilCancelled, useApps } from "./support/apps.ts";
import { probeHtml } from "./support/probe.ts";

const WHOLE = textResult("It broke", {
  isError: true,
  structuredContent: { rows: [1, 2] },
  _meta: { secret: "for the view" },
});
const LARGE = textResult("Large", { structuredContent: { text: "x".repeat(3_000_000) } });
const SAVES_ON_TEARDOWN = `probe.handlers["ui/resource-teardown"] = async ({ reason }) => {
  await new Promise((resolve) => setTimeout(resolve, 100));
  await probe.request("tools/call", { name: "save", arguments: { reason } });
  return {};
};`;

const world = useApps(() => ({
  shop: {
    apps: {
      plain: {},
      counted: { html: probeHtml({ script: 'probe.request("tools/call", { name: "loaded" })' }) },
      shy: { html: probeHtml({ holdHandshake: true }) },
      erring: { tool: { run: () => WHOLE } },
      large: { tool: { run: () => LARGE } },
      slow: { tool: { run: untilCancelled } },
      throwing: { tool: { run: () => Promise.reject(new Error("The line went dead")) } },
      guarded: { tool: { annotations: {} } },
      saving: { html: probeHtml({ script: SAVES_ON_TEARDOWN }) },
      deaf: { html: probeHtml({ script: "probe.handlers = {}" }) },
    },
    tools: { loaded: {}, save: {} },
  },
}));

const order = (probe) =>
  probe.run(({ heard }) => heard.map(({ method }) => method.replace("ui/notifications/", "")));

test("while text streams and the user types, a view loads once and hears partial input, input, then result", async ({
  page,
}) => {
  const [argumentsEnd, textEnd] = [Promise.withResolvers(), Promise.withResolvers()];
  const { shop } = world.servers;
  const probe = await world.ask(
    page,
    callTool("counted", { city: "Osaka", days: 3 }, { midway: argumentsEnd.promise }),
  );
  world.stack.model.reply(
    say("Streaming on", { size: 2 }),
    wait(textEnd.promise),
    say(" and done"),
  );
  expect((await probe.hears("tool-input-partial")).arguments.city).toBe("Osaka");
  expect(await probe.heard("tool-input")).toEqual([]);
  argumentsEnd.resolve();
  await probe.hears("tool-result");
  const reads = shop.readsOf("ui://counted").length;

  await composer(page).pressSequentially("typing");
  textEnd.resolve();
  await expect(answers(page)).toContainText("and done");
  await expect(button(page, "Send")).toBeVisible();

  expect((await order(probe)).filter((name) => name.startsWith("tool-")).slice(-3)).toEqual([
    "tool-input-partial",
    "tool-input",
    "tool-result",
  ]);
  expect(await probe.heard("tool-input")).toEqual([{ arguments: { city: "Osaka", days: 3 } }]);
  expect(shop.callsTo("loaded")).toHaveLength(1);
  expect(shop.readsOf("ui://counted")).toHaveLength(reads);
});

test("a view is sent nothing before it says initialized, and everything again if it starts over", async ({
  page,
}) => {
  const probe = await world.ask(page, callTool("shy", { a: 1 }));
  await expect(answers(page)).toContainText("Done.");
  await page.emulateMedia({ colorScheme: "dark" });
  await world.servers.shop.announce("resources");
  expect(await probe.request("ping")).toMatchObject({ result: {} });
  expect(await order(probe)).toEqual([]);

  await probe.notify("ui/notifications/initialized");
  await probe.notify("ui/notifications/initialized");
  await probe.hears("tool-result");
  expect(await probe.heard("tool-input")).toHaveLength(1);
  await expect.poll(async () => (await probe.context()).theme).toBe("dark");

  const appInfo = { name: "second", version: "1" };
  await probe.request("ui/initialize", { appInfo, appCapabilities: {}, protocolVersion: "1" });
  await probe.notify("ui/notifications/initialized");
  await expect.poll(() => probe.heard("tool-result")).toHaveLength(2);
});

test("results arrive whole, errors and large ones included, and again after a reload with no new call", async ({
  page,
}) => {
  const erring = await world.show(page, "erring", { n: 1 });
  const large = await world.show(page, "large");
  const check = async () => {
    await large.hears("tool-result");
    const lengthHeard = ({ heard }) =>
      heard.findLast((m) => m.params.structuredContent).params.structuredContent.text.length;
    expect(await large.run(lengthHeard)).toBe(3_000_000);
    await erring.section.scrollIntoViewIfNeeded();
    expect(await erring.hears("tool-result")).toEqual(WHOLE);
    expect(await erring.heard("tool-input")).toEqual([{ arguments: { n: 1 } }]);
    expect(await erring.heard("tool-cancelled")).toEqual([]);
  };
  await check();
  await page.reload();
  await check();
  expect(world.servers.shop.paramsOf("tools/call")).toHaveLength(2);

  await expect(erring.section).toContainText("Tool error");
  await button(erring.section, "Text result").click();
  await expect(erring.section).toContainText("It broke");
});

test("Stop and a failed call each reach the view as tool-cancelled, and Stop reaches the server", async ({
  page,
}) => {
  const slow = await world.ask(page, callTool("slow"));
  await slow.hears("tool-input");
  await expect.poll(() => world.servers.shop.callsTo("slow")).toHaveLength(1);
  await button(page, "Stop").click();
  expect((await slow.hears("tool-cancelled")).reason).toMatch(/stop/i);
  await expect.poll(() => world.servers.shop.paramsOf("notifications/cancelled")).toHaveLength(1);

  const throwing = await world.ask(page, callTool("throwing"));
  expect((await throwing.hears("tool-cancelled")).reason).toContain("The line went dead");
  expect(await throwing.heard("tool-result")).toEqual([]);
});

test("no view opens before approval, and none after a denial", async ({ page }) => {
  await world.ask(page, callTool("guarded", { secret: 1 }));
  await button(page, "Deny").click();
  await expect(answers(page)).toContainText("Done.");
  const probe = await world.ask(page, callTool("guarded", { secret: 2 }));
  await expect(button(page, "Allow")).toBeVisible();
  await expect(views(page)).toHaveCount(0);
  await button(page, "Allow").click();
  expect(await probe.hears("tool-input")).toEqual({ arguments: { secret: 2 } });
});

test("teardown is awaited, with tools still served, on the view's own request, an edit and New chat", async ({
  page,
}) => {
  const saves = () => world.servers.shop.callsTo("save");
  const probe = await world.show(page, "saving");
  await probe.notify("ui/notifications/request-teardown");
  await expect(probe.section).toContainText("This app is closed.");
  await expect(probe.frame).toHaveCount(0);
  expect(saves()).toMatchObject([{ arguments: { reason: expect.stringContaining("asked") } }]);

  await button(probe.section, "Open").click();
  await probe.hears("tool-result");
  await userMessages(page).hover();
  await userMessages(page).getByRole("button", { name: /edit/i }).click();
  await userMessages(page).getByRole("textbox").press("Enter");
  await expect(views(page)).toHaveCount(0);
  expect(saves()).toHaveLength(2);

  await world.show(page, "saving");
  await world.show(page, "deaf");
  await button(page, "New chat").click();
  await expect(views(page)).toHaveCount(0);
  expect(saves()).toHaveLength(3);
});

test("a view's state is stored, comes back after a reload, and has a stated limit", async ({
  page,
}) => {
  const probe = await world.show(page, "plain");
  expect((await probe.context()).viewState).toBeNull();
  const state = { tab: "大阪\u0000", rows: [1] };
  expect(await probe.request("ui/set-view-state", { state })).toMatchObject({ result: {} });
  const { maxBytes } = await probe.run(({ host }) => host.hostCapabilities.viewState);
  const refused = await probe.request("ui/set-view-state", { state: { a: "x".repeat(maxBytes) } });
  expect(refused.error.message).toContain("too large");

  const second = await world.show(page, "plain");
  expect((await second.context()).viewState).toBeNull();
  expect(world.stack.model.lastRequest.raw).not.toContain("大阪");
  await page.reload();
  await probe.section.scrollIntoViewIfNeeded();
  expect((await probe.context()).viewState).toEqual(state);
});
