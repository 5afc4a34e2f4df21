import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { button } from "../support/chat-page.ts";
import { talk } from "../support/talk.ts";
import { pingApp, withPingApp } from "./support/ping-app.ts";
import { card, test } from "./support/servers-test.ts";

test("a server is added by URL, looked into, switched off, reconnected and removed", async ({
  page,
  stack,
  configure,
  fixture,
}) => {
  const tools = {
    chart: pingApp(),
    count: { description: "<b>Counts</b>" },
    odd: { inputSchema: 1 },
  };
  const server = await fixture({ ...withPingApp(tools), prompts: { review: { get: () => {} } } });
  await configure({});
  const chat = await talk(stack.url);
  async function offered() {
    await chat.say("Hello");
    return stack.model.lastRequest.toolNames.filter((name) => name in tools);
  }

  await page.goto("/servers");
  await button(page, "Add server").click();
  await page.getByLabel("Name").fill("dashboard");
  await page.getByLabel("URL").fill(`${server.url}?key=hidden`);
  await button(page, "Add").click();
  await expect(page.getByRole("dialog")).toContainText("already a server named dashboard");
  await page.getByLabel("Name").fill("stats");
  await button(page, "Add").click();

  const stats = card(page, "stats");
  for (const group of ["Apps (1)", "Tools (2)", "Prompts (1)", "Problems (1)"]) {
    await stats.getByText(group).click();
  }
  await expect(stats.getByRole("listitem")).toHaveText([
    /chart/,
    /<b>Counts/,
    /pingApp only/,
    /review/,
    /odd is left out/,
  ]);
  await expect(stats).not.toContainText("hidden");
  expect(await offered()).toEqual(["chart", "count"]);

  await stats.getByRole("switch", { name: "Use count" }).click();
  await expect(stats.getByRole("switch", { name: "Use count" })).not.toBeChecked();
  expect(await offered()).toEqual(["chart"]);
  await button(stats, "Reconnect").click();
  await expect.poll(() => server.paramsOf("initialize")).toHaveLength(2);
  await stats.getByRole("switch", { name: "Use stats" }).click();
  await expect(stats.getByRole("status")).toHaveText("Off");
  expect(await offered()).toEqual([]);

  await button(stats, "Remove").click();
  await button(page.getByRole("dialog"), "Remove").click();
  await expect(stats).toHaveCount(0);
  chat.close();
});

test.describe(() => {
  test.use({ locale: "ja", viewport: { width: 360, height: 700 } });

  test("faults in mcp.json show as it is edited, on a phone and in Japanese too", async ({
    page,
    stack,
    configure,
  }) => {
    await page.goto("/servers");
    await configure({
      typo: { url: "example.com" },
      missing: { command: "no-such-program-".repeat(5) },
    });
    await expect(card(page, "typo")).toContainText(/mcp\.json に誤り.*must start with http/);
    await expect(card(page, "missing")).toContainText(/未接続.*was not found/);
    expect(await card(page, "missing").evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(
      true,
    );

    writeFileSync(join(stack.dir, "mcp.json"), '{\n  "mcpServers": {');
    await expect(page.getByText(/mcp\.json is not valid JSON.*line 2/)).toBeVisible();
    await expect(card(page, "dashboard")).toContainText("接続済み");
  });
});
