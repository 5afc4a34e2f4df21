import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { answers, button, composer, converse } from "../support/chat-page.ts";
import { callTool, refuse, say, think } from "../support/model-script.ts";
import { menuItem, open, sidebar, test } from "./chat-test.ts";
import { SAMPLE_ANSWER } from "./sample-answer.ts";
import { seed } from "./seed.ts";

const [LIGHT, DARK] = ["rgb(255, 255, 255)", "rgb(29, 29, 28)"];
const expectBackground = (page, colour) =>
  expect(page.locator("body")).toHaveCSS("background-color", colour);

async function expectAccessible(page) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

test("the theme follows the browser until one is chosen, which every tab and first paint then has", async ({
  page,
  context,
}) => {
  await open(page);
  await expectBackground(page, LIGHT);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectBackground(page, DARK);
  await page.emulateMedia({ colorScheme: "light" });

  const otherTab = await context.newPage();
  await open(otherTab);
  await button(page, "Preferences").click();
  await menuItem(page, "Dark").click();
  await expectBackground(page, DARK);
  await expectBackground(otherTab, DARK);

  await page.route("**/*.js", (route) => route.abort());
  await page.reload();
  await expectBackground(page, DARK);
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("the chat is Japanese from the first paint, and a switch to English lasts and keeps the draft", async ({
    page,
  }) => {
    expect(await (await page.goto("/")).text()).toMatch(/<html lang="ja".*新しいチャット/s);
    await page.getByRole("textbox", { name: "メッセージ" }).fill("こんにちは");
    await button(page, "送信").click();
    await expect(answers(page)).toContainText("入力 120・出力 30");
    await page.keyboard.insertText("下書き");

    await button(page, "表示設定").click();
    await menuItem(page, "English").click();
    await expect(composer(page)).toHaveValue("下書き");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    expect(await (await page.reload()).text()).toMatch(/<html lang="en".*New chat/s);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("nothing overflows, and the sidebar is a drawer", async ({ page, stack }) => {
    seed(stack, [
      { id: "wide", title: "A long title ".repeat(6), texts: ["x".repeat(200), SAMPLE_ANSWER] },
    ]);
    await open(page);
    await expect(sidebar(page)).toBeHidden();
    await button(page, "Show sidebar").tap();
    await expectAccessible(page);
    await sidebar(page).getByRole("link", { name: "A long title" }).tap();
    await expect(sidebar(page)).toBeHidden();
    await expect(page.getByRole("table")).toBeAttached();

    const overflows = await page
      .locator("html, main, [data-chat-scroller]")
      .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth > 360));
    expect(overflows).toEqual([false, false, false]);
    await expect(button(page, "Send")).toBeInViewport({ ratio: 1 });
    await expect(composer(page)).not.toBeFocused();
    await button(page, "New chat").tap();
    await expect(page).toHaveURL("/");
  });
});

test("everything is reached by keyboard, and the focus is never dropped", async ({
  page,
  stack,
}) => {
  seed(stack, [{ id: "first" }, { id: "second", updatedAt: 1 }]);
  const { keyboard } = page;
  async function tabTo(control, key = "Shift+Tab") {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 40; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await keyboard.press(key);
    }
    await expect(control).toBeFocused();
    await keyboard.press("Enter");
  }
  await open(page);
  await tabTo(sidebar(page).getByRole("link", { name: "first" }));
  await expect(composer(page)).toBeFocused();
  await expect(answers(page)).toHaveText("Hello");
  await tabTo(button(page, "Retry"));
  await expect(answers(page)).toContainText("Done.");
  await expect(composer(page)).toBeFocused();

  await tabTo(button(page, "Model: small"), "Tab");
  await expect(page.getByRole("menu")).toBeVisible();
  await keyboard.press("End");
  await expect(page.getByRole("menuitemradio", { name: "large" })).toBeFocused();
  await keyboard.press("Enter");
  await expect(button(page, "Model: large")).toBeFocused();

  const options = button(page, "Conversation options").last();
  await tabTo(options);
  await expect(page.getByRole("menuitem", { name: "Rename" })).toBeFocused();
  await keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Title" })).toBeFocused();
  await keyboard.press("Escape");
  await expect(options).toBeFocused();

  await keyboard.press("Enter");
  await expect(page.getByRole("menuitem", { name: "Rename" })).toBeFocused();
  await keyboard.press("End");
  await keyboard.press("Enter");
  await expect(button(page, "Cancel")).toBeFocused();
  await tabTo(button(page, "Delete"), "Tab");
  await expect(sidebar(page).getByRole("link", { name: "first" })).toBeFocused();

  await tabTo(button(page, "Hide sidebar"));
  await expect(button(page, "Show sidebar")).toBeFocused();
  await page.reload();
  await expect(button(page, "Show sidebar")).toBeVisible();
});

test("axe finds nothing serious on any screen, light or dark", async ({ page, stack }) => {
  await open(page);
  await expect(page.getByRole("main").getByRole("button", { name: /dashboard/i })).toBeVisible();
  await expectAccessible(page);

  stack.model.otherwise = ({ messages, toolNames }) =>
    messages.at(-1).role === "tool"
      ? [say(SAMPLE_ANSWER)]
      : [think("Hmm."), callTool(toolNames.find((name) => /^(kit_)?broken/.test(name)))];
  await page.setViewportSize({ width: 1280, height: 1800 });
  await converse(page, "Show everything");
  for (const summary of await page.locator("summary").all()) await summary.click();
  stack.model.reply(refuse(401, "Wrong key"));
  await converse(page, "And fail");
  await expect(page.locator(".hljs-keyword").first()).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);

  await button(page, "Conversation options").click();
  await expect(page.getByRole("menu")).toBeVisible();
  await expectAccessible(page);
  await menuItem(page, "Delete").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page);
});

test("the chat's first load is under 250 kB of gzipped script", async ({ request }) => {
  const html = await (await request.get("/")).text();
  const legacy = html.match(/<script src="([^"]+)" noModule/)?.[1];
  const scripts = new Set(html.match(/\/_next\/static\/[^"\\]+\.js/g)).difference(
    new Set([legacy]),
  );
  let bytes = 0;
  for (const path of scripts) bytes += gzipSync(await (await request.get(path)).body()).length;
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(250_000);
});
