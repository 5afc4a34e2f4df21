import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button } from "../support/chat-page.ts";
import { textResult } from "../support/fixture-server.ts";
import { useApps } from "./support/apps.ts";
import { probeHtml } from "./support/probe.ts";

const world = useApps(() => ({
  shop: {
    apps: {
      app: {
        ui: { csp: { connectDomains: ["https://api.example.com", "ftp://old.example.com"] } },
        tool: {
          run: () => textResult("For the model", { structuredContent: { for: "the view" } }),
        },
      },
    },
    tools: { stock: {} },
  },
}));

async function inspect(probe) {
  await button(probe.section, "Inspect").click();
  const inspector = probe.section.getByRole("complementary", { name: "Inspector" });
  const tab = async (name) => {
    await inspector.getByRole("tab", { name }).click();
    return inspector.getByRole("tabpanel", { name });
  };
  return { inspector, tab };
}

test("the inspector shows messages with timing, logs, the policy and what the model was told", async ({
  page,
}) => {
  const probe = await world.show(page, "app");
  await probe.run(async (view) => {
    for (let i = 0; i < 20; i++) await view.request("ping");
  });
  await probe.run(() => {
    const params = { height: 1500 };
    parent.postMessage({ jsonrpc: "2.0", method: "ui/notifications/size-changed", params }, "*");
  });
  await expect.poll(async () => (await probe.frame.boundingBox()).height).toBe(1500);
  const { inspector, tab } = await inspect(probe);
  await expect(inspector).toBeInViewport({ ratio: 0.9 });

  const messages = await tab("Messages");
  await expect(messages).toContainText("Not recorded while the inspector was closed");
  await expect(messages).toContainText(/result · ui\/initialize · [\d.]+ ms/);
  await probe.request("tools/call", { name: "stock", arguments: { sku: "A-1" } });
  await expect(messages).toContainText(/result · tools\/call stock · [\d.]+ ms/);
  await messages.getByText("tools/call stock", { exact: true }).click();
  await expect(messages).toContainText('"sku": "A-1"');

  await probe.run((view) => {
    view.notify("notifications/message", { level: "notice", data: { big: 1n } });
    console.warn("Careful");
    setTimeout(() => missingFunction());
    return fetch("https://api.invalid/").catch(() => {});
  });
  const logs = await tab("Logs");
  for (const line of [
    '{"big":"1n"}',
    "Careful",
    "missingFunction",
    "connect-src: https://api.invalid",
  ]) {
    await expect(logs).toContainText(line);
  }

  const policy = await tab("Policy");
  await expect(policy).toContainText(/connect-src [^;]*https:\/\/api\.example\.com/);
  await expect(policy).toContainText("connectDomains: ftp://old.example.com must use https");

  const model = await tab("Model");
  await expect(model.locator("pre")).toHaveText([
    world.stack.model.lastRequest.messages.at(-1).text,
  ]);
  await probe.request("ui/update-model-context", { structuredContent: { picked: 3 } });
  await expect(model).toContainText('{"picked":3}');

  void probe.request("ui/open-link", { url: "https://example.com/" }).catch(() => {});
  await expect(button(probe.section, "Open link")).toBeEnabled();
  const { violations } = await new AxeBuilder({ page })
    .include("section[data-view]")
    .options({ iframes: false })
    .setLegacyMode()
    .analyze();
  expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact))).toEqual([]);
});

test("its switches change theme, locale and width, and Reload view reads anew without a call", async ({
  page,
}) => {
  const { shop } = world.servers;
  const probe = await world.show(page, "app", { n: 1 });
  const { inspector } = await inspect(probe);
  await inspector.getByLabel("Theme").selectOption("dark");
  await inspector.getByLabel("Locale").selectOption("de-DE");
  await inspector.getByLabel("Width").selectOption("320");
  const switched = { theme: "dark", locale: "de-DE", containerDimensions: { width: 320 } };
  await expect.poll(() => probe.context()).toMatchObject(switched);

  shop.resources["ui://app"].text = probeHtml({ body: "<p>Edited</p>" });
  await button(inspector, "Reload view").click();
  await expect(probe.inside.locator("p")).toHaveText("Edited");
  expect((await probe.hears("tool-result")).structuredContent).toEqual({ for: "the view" });
  expect(await probe.heard("tool-input")).toEqual([{ arguments: { n: 1 } }]);
  expect(await probe.context()).toMatchObject(switched);
  expect(shop.callsTo("app")).toHaveLength(1);

  await button(probe.section, "Inspect").click();
  await expect.poll(() => probe.context()).toMatchObject({ theme: "light", locale: "en-US" });
});
