import { expect } from "@playwright/test";
import {
  answers,
  button,
  composer,
  converse,
  insideView,
  send,
  userMessages,
  views,
} from "../support/chat-page.ts";
import { callTool } from "../support/model-script.ts";
import { startStack } from "../support/stack.ts";
import { menuItem, open, openBox, scroller, sidebar, test } from "./chat-test.ts";
import { numbered, seed } from "./seed.ts";

test("with no model, the composer says how to add one and the start page opens an app", async ({
  page,
}) => {
  const bare = await startStack({ api: "none" });
  try {
    await page.goto(bare.url);
    await expect(composer(page)).toBeDisabled();
    await expect(page.getByText("set OPENAI_API_KEY in .env")).toBeVisible();
    await page
      .getByRole("main")
      .getByRole("button", { name: /dashboard/i })
      .click();
    await expect(insideView(views(page)).getByText("Requests").first()).toBeVisible();
    // It is taller than the window, and is shown from its top.
    await expect(button(page, "Jump to the latest")).toBeVisible();
    await expect(button(insideView(views(page)), "Refresh")).toBeInViewport();
    await expect(page).toHaveURL(/\/c\/\w+$/);
    await expect(button(page, "Retry")).toHaveCount(0);
  } finally {
    await bare.stop();
  }
});

test("a view is torn down, and can still call its server, on every way out of a conversation", async ({
  page,
  stack,
  server,
}) => {
  seed(stack, [{ id: "elsewhere", updatedAt: 1 }]);
  await open(page);
  const box = await openBox(page, stack);
  const link = (name) => sidebar(page).getByRole("link", { name });
  const waysOut = [
    () => page.goBack(),
    () => button(page, "New chat").click(),
    () => link("elsewhere").click(),
    () => link("Servers").click(),
    async () => {
      await button(page, "Conversation options").first().click();
      await menuItem(page, "Delete").click();
      await button(page, "Delete").click();
    },
  ];
  for (const [earlier, leave] of waysOut.entries()) {
    await link("Open the box").click();
    await expect(box.getByText("Ready")).toBeVisible();
    await leave();
    await expect(views(page)).toHaveCount(0);
    expect(server.callsTo("farewell")).toHaveLength(earlier + 1);
  }
});

test("the composer, answers and approvals show above a fullscreen view, which turns do not reload", async ({
  page,
  stack,
}) => {
  await open(page);
  const box = await openBox(page, stack);
  await box.locator("output").evaluate((output) => output.append(" and touched"));
  await box.getByRole("button", { name: "Fill" }).click();
  await expect
    .poll(async () => (await views(page).locator("iframe").boundingBox()).height)
    .toBeGreaterThan(400);

  await composer(page).click();
  await converse(page, "Still typing");
  const latest = page.getByRole("complementary", { name: "Latest answer" });
  await expect(latest).toHaveText("Done.");
  await button(latest, "Dismiss").click();
  await expect(latest).toBeHidden();

  const guarded = stack.model.lastRequest.toolNames.find((name) => /guarded.*weather/.test(name));
  stack.model.reply(callTool(guarded));
  await send(page, "And the weather?");
  await button(page, "Allow").click();
  await expect(latest).toHaveText("Done.");
  await expect(composer(page)).toBeFocused();
  const frame = await views(page).locator("iframe").boundingBox();
  expect(frame.y + frame.height).toBeLessThanOrEqual((await composer(page).boundingBox()).y);
  await expect(box.getByText("Ready and touched")).toBeVisible();
});

test("a floating view stays live however far its message is left behind", async ({
  page,
  stack,
}) => {
  seed(stack, [{ id: "long", texts: numbered(1000) }]);
  await open(page, "/c/long");
  const box = await openBox(page, stack);
  await box.locator("output").evaluate((output) => output.append(" and touched"));
  await box.getByRole("button", { name: "Float" }).click();
  await expect(async () => {
    await scroller(page).evaluate((element) => element.scrollTo(0, 0));
    expect(await page.locator("[data-parked]").count()).toBeGreaterThan(2);
  }).toPass({ intervals: [50] });
  await expect(box.getByText("Ready and touched")).toBeVisible();
  await expect(views(page).locator("iframe")).toBeInViewport();
});

test("an app opens in the conversation from the composer, and a slash offers the servers' prompts", async ({
  page,
}) => {
  await open(page);
  await page.keyboard.type("/hai");
  await expect(page.getByRole("option", { name: /haiku/ }).first()).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(composer(page)).toHaveValue("Write a haiku");
  await expect(composer(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(answers(page)).toContainText("Done.");
  await expect(userMessages(page)).toHaveText("Write a haiku");

  await button(page, "Open an app").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /box.*kit/ })
    .click();
  await expect(insideView(views(page)).getByText("Ready")).toBeVisible();
  await expect(answers(page)).toHaveCount(2);
});
