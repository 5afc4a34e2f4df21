import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { bareHost } from "./support/bare-host.ts";
import { type DashboardServer, startDashboardServer } from "./support/dashboard-server.ts";
import { dragAcross, expectRefreshToCount, figure } from "./support/parts.ts";
import { sampleResult } from "./support/sample-dashboard.ts";

let server: DashboardServer;
test.beforeAll(async () => {
  server = await startDashboardServer();
});
test.afterAll(() => server.stop());

const SHOP = sampleResult([
  { name: "web", values: [10, 10, 70, 90, 10] },
  { name: "<b>app</b>", values: [1, null, 3, 4, 5] },
]);

async function open(page, options = {}, result = undefined) {
  const host = await bareHost(page, {
    callTool: (call) => server.client.callTool(call),
    ...options,
  });
  await host.mount();
  await host.notify("tool-result", result ?? (await server.call("showDashboard")));
  await expect(host.view.locator("canvas").first()).toBeVisible();
  return host;
}

test("a skeleton shows while input streams, and a cancelled or failed call says so", async ({
  page,
}) => {
  const { view, mount, notify } = await bareHost(page, {
    callTool: (call) => server.client.callTool(call),
  });
  await mount();
  await notify("tool-input-partial", { arguments: { topic: "sys" } });
  await expect(view.getByRole("progressbar", { name: "Loading the dashboard" })).toBeVisible();
  await notify("tool-input", { arguments: { topic: "system" } });
  await notify("tool-cancelled", {});
  await expect(view.getByRole("alert")).toContainText("cancelled");
  await view.getByRole("button", { name: "Retry" }).click();
  await expect(figure(view, "Memory")).toContainText("%");

  await mount();
  await notify("tool-result", await server.call("showDashboard", { topic: "sales" }));
  await expect(view.getByRole("alert")).toContainText("Known topics: usage, system");
});

for (const [where, capabilities] of [
  ["with the host", undefined],
  ["in its own storage, if the host keeps no state", { serverTools: {} }],
]) {
  test(`the view keeps its topic and range across a reload, ${where}`, async ({ page }) => {
    const result = await server.call("showDashboard");
    const { view, mount, notify } = await open(page, { capabilities }, result);
    await expectRefreshToCount(view);
    await view.getByRole("radio", { name: "6h" }).check();
    await view.getByRole("combobox", { name: "Topic" }).selectOption("System");
    await expect(figure(view, "CPU")).toBeVisible();

    await mount();
    await notify("tool-result", result);
    await expect(figure(view, "CPU")).toBeVisible();
    await expect(view.getByRole("radio", { name: "6h" })).toBeChecked();
  });
}

test("a failed refresh keeps the last good data, and a late answer never replaces a newer one", async ({
  page,
}) => {
  const late = Promise.withResolvers();
  const answers = [
    { isError: true, content: [{ type: "text", text: "Out of order" }] },
    late.promise,
  ];
  const { view } = await open(page, {
    callTool: (call) => answers.shift() ?? server.client.callTool(call),
  });
  const requests = await figure(view, "Requests").getAttribute("value");
  await view.getByRole("radio", { name: "7d" }).click();
  await expect(view.getByRole("alert")).toContainText("last good data.Out of order");
  await expect(figure(view, "Requests")).toHaveAttribute("value", requests);
  await expect(view.getByRole("radio", { name: "15m" })).toBeChecked();

  await view.getByRole("radio", { name: "1h" }).check();
  await view.getByRole("radio", { name: "6h" }).check();
  await expect(view.getByRole("alert")).toBeHidden();
  late.resolve(SHOP);
  await expectRefreshToCount(view);
  await expect(view.getByRole("radio", { name: "6h" })).toBeChecked();
});

test("Live refreshes every ten seconds, except while scrolled away or in a hidden tab", async ({
  page,
}) => {
  await page.clock.install();
  const { view, sent } = await open(page);
  const callsInTenSeconds = async () => {
    await expect(view.locator(".busy")).toBeHidden();
    const before = sent("tools/call").length;
    await page.clock.runFor(10_000);
    await expect(view.locator(".busy")).toBeHidden();
    return sent("tools/call").length - before;
  };
  const moveTo = (top) =>
    page.locator("iframe").evaluate((frame, top) => {
      frame.style.marginTop = top;
    }, top);
  const setHidden = (value) =>
    view.locator("body").evaluate((_, value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  expect(await callsInTenSeconds()).toBe(0);
  await view.getByRole("switch", { name: "Live" }).click();
  for (const [hide, show] of [
    [() => moveTo("5000px"), () => moveTo("0")],
    [() => setHidden(true), () => setHidden(false)],
  ]) {
    await expect.poll(callsInTenSeconds).toBe(1);
    await hide();
    await expect.poll(callsInTenSeconds).toBe(0);
    expect(await callsInTenSeconds()).toBe(0);
    await show();
  }
  await expect.poll(callsInTenSeconds).toBe(1);
});

test("hovering reads values, the legend isolates a series, and a drag tells the model", async ({
  page,
}) => {
  const { view, sent } = await open(page, { context: { timeZone: "Asia/Tokyo" } }, SHOP);
  const chart = view.getByRole("figure", { name: "Orders" });
  await chart.getByRole("slider").hover();
  await expect(chart.locator(".tooltip")).toHaveText(/12:02:00web70<b>app<\/b>3$/);
  await chart.getByRole("listitem").getByText("<b>app</b>").click();
  await expect(chart.getByRole("checkbox", { name: "web" })).not.toBeChecked();
  await expect(chart.getByRole("checkbox", { name: "app" })).toBeChecked();
  await chart.getByRole("slider").hover();
  await expect(chart.locator(".tooltip")).not.toContainText("web");

  await dragAcross(chart, 0.75, 0.5);
  await view.getByRole("button", { name: "Ask about this" }).click();
  await expect
    .poll(() => sent("ui/message")[0]?.content[0].text)
    .toMatch(/^What happened in “Orders” at .*12:02:00.*12:03:00\?$/);
  expect(sent("ui/update-model-context")[0].content[0].text).toContain(
    "2027-01-02T03:02:00Z to 2027-01-02T03:03:00Z.\n- web: mean 80, min 70, max 90 (mean elsewhere 10)",
  );
  await view.getByRole("button", { name: "Clear selection" }).click();
  await expect.poll(() => sent("ui/update-model-context")[1]).toMatchObject({ content: [] });
});

test("the keyboard reads and selects, and a host without model context gets the numbers in the message", async ({
  page,
}) => {
  const { view, sent } = await open(page, { capabilities: { message: {} } }, SHOP);
  const slider = view.getByRole("slider", { name: "Orders" });
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await expect(slider).toHaveAttribute("aria-valuetext", /web 90, <b>app<\/b> 4$/);
  for (const key of ["Shift+ArrowLeft", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => sent("ui/message")[0]?.content[0].text).toContain("web: mean 80");
  await page.keyboard.press("Escape");
  await expect(view.getByRole("button")).toHaveCount(0);
  await expect(slider).toBeFocused();
});

test("what the host cannot do is not offered", async ({ page }) => {
  const { view } = await open(page, { capabilities: {} }, SHOP);
  await dragAcross(view.getByRole("figure"), 0.2, 0.8);
  await expect(view.getByRole("button")).toHaveAccessibleName("Clear selection");
  await expect(view.locator("select, [type=radio], [role=switch]")).toHaveCount(0);
});

test("theme, language and display mode follow the host, fit a phone and pass axe", async ({
  page,
}) => {
  const context = {
    locale: "not a locale",
    timeZone: "Nowhere",
    availableDisplayModes: ["inline", "fullscreen"],
  };
  const { view, notify, sent } = await open(page, { context });
  const expectAccessible = async () => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact))).toEqual([]);
  };
  await expectAccessible();

  await view.getByRole("button", { name: "Expand" }).click();
  await expect.poll(() => sent("ui/request-display-mode")).toMatchObject([{ mode: "fullscreen" }]);
  await notify("host-context-changed", { displayMode: "fullscreen" });
  await expect(view.getByRole("figure", { name: "Errors" }).locator("small").first()).toBeVisible();

  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  const styles = {
    variables: {
      "--color-background-primary": "#121212",
      "--color-text-primary": "rgb(250, 240, 230)",
    },
  };
  await notify("host-context-changed", {
    displayMode: "inline",
    theme: "dark",
    locale: "ja-JP",
    styles,
  });
  await expect(figure(view, "リクエスト")).toHaveCSS("color", "rgb(250, 240, 230)");
  await expect(view.getByRole("heading", { name: "リクエスト", exact: true })).toHaveCSS(
    "color",
    "rgb(168, 168, 179)",
  );
  await expect(view.getByRole("button", { name: "更新" })).toBeVisible();
  await expect(view.locator("html")).toHaveJSProperty("scrollWidth", 320);
  await expectAccessible();

  await view.getByRole("combobox").selectOption("システム");
  await expect(figure(view, "メモリ")).toBeVisible();
  const words = (await view.getByRole("main").innerText()).match(/[a-z]{4,}/gi);
  expect(words).toBeNull();
});
