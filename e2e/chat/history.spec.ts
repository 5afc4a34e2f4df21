import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { answers, button, composer, converse, send, userMessages } from "../support/chat-page.ts";
import { say, wait } from "../support/model-script.ts";
import { menuItem, open, sidebar, test } from "./chat-test.ts";
import { seed } from "./seed.ts";

const DAY = 24 * 60 * 60 * 1000;
const rows = (page) => sidebar(page).getByRole("listitem");
const search = (page) => page.getByRole("searchbox", { name: "Search conversations" });

async function choose(page, title, action) {
  await button(rows(page).filter({ hasText: title }), "Conversation options").click();
  await menuItem(page, action).click();
}

test("conversations take their first message as title, and moving between them asks Next for nothing", async ({
  page,
}) => {
  await open(page);
  const pageRequests = [];
  page.on("request", (request) => {
    const isForPage =
      ["document", "fetch"].includes(request.resourceType()) &&
      !request.url().includes("/_next/static/");
    if (isForPage && request.frame() === page.mainFrame()) pageRequests.push(request.url());
  });
  await converse(page, "Trains in Osaka");
  await expect(page).toHaveTitle("Trains in Osaka · Casement");
  const first = page.url();
  await button(page, "New chat").click();
  await converse(page, "Ferries in Kobe");
  await expect(rows(page)).toHaveText(["Ferries in Kobe", "Trains in Osaka"]);

  await sidebar(page).getByRole("link", { name: "Trains in Osaka" }).click();
  await expect(page).toHaveURL(first);
  await expect(userMessages(page)).toHaveText("Trains in Osaka");
  await converse(page, "And buses?");
  await expect(rows(page)).toHaveText(["Trains in Osaka", "Ferries in Kobe"]);
  await page.goBack();
  await expect(userMessages(page)).toHaveText("Ferries in Kobe");
  await page.goBack();
  await expect(userMessages(page)).toHaveCount(0);
  expect(pageRequests).toEqual([]);
});

test("a conversation is marked for as long as its answer goes on elsewhere", async ({
  page,
  stack,
}) => {
  const rest = Promise.withResolvers();
  stack.model.reply(say("Working"), wait(rest.promise));
  await open(page);
  await send(page, "A slow one");
  await expect(answers(page)).toContainText("Working");
  await button(page, "New chat").click();
  await expect(rows(page).getByTitle("Answering")).toBeVisible();
  rest.resolve();
  await expect(rows(page).getByTitle("Answering")).toBeHidden();
});

test("search looks in titles and messages, and the list is grouped by age", async ({
  page,
  stack,
}) => {
  seed(stack, [
    { id: "a", title: "Budget", texts: ["Where did it go?", "Mostly on 100% rye bread."] },
    { id: "b", title: "Bread recipes", updatedAt: Date.now() - 3 * DAY },
    { id: "c", title: "大阪の天気", updatedAt: new Date(2024, 4, 15).getTime() },
  ]);
  await open(page);
  await expect(sidebar(page).getByRole("heading")).toHaveText([
    "Today",
    "Previous 7 days",
    "May 2024",
  ]);
  for (const [words, titles] of [
    ["BREAD", ["Budget", "Bread recipes"]],
    ["%", ["Budget"]],
    ["天気", ["大阪の天気"]],
  ]) {
    await search(page).fill(words);
    await expect(rows(page)).toHaveText(titles);
  }
  await search(page).fill("nothing like it");
  await expect(sidebar(page)).toContainText("No conversation matches.");
  await search(page).clear();
  await expect(rows(page)).toHaveCount(3);
});

test("a conversation is renamed, exported and deleted, and another tab sees it", async ({
  page,
  context,
  stack,
}) => {
  seed(stack, [
    { id: "trip", texts: ["Where to?", "To **Osaka**."] },
    { id: "other", updatedAt: 1 },
  ]);
  const otherTab = await context.newPage();
  await open(otherTab, "/c/trip");
  await open(page, "/c/trip");

  await choose(page, "trip", "Rename");
  await expect(page.getByRole("textbox", { name: "Title" })).toBeFocused();
  await page.keyboard.type("<b>大阪</b> trip\n");
  await expect(rows(otherTab)).toHaveText(["<b>大阪</b> trip", "other"]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>大阪</b> trip");

  const exported = async (action) => {
    const download = page.waitForEvent("download");
    await choose(page, "trip", action);
    return readFile(await (await download).path(), "utf8");
  };
  expect(await exported("Export as Markdown")).toContain("## Assistant\n\nTo **Osaka**.");
  expect(JSON.parse(await exported("Export as JSON")).messages).toHaveLength(2);

  await choose(page, "trip", "Delete");
  await button(page, "Cancel").click();
  await expect(answers(page)).toHaveCount(1);
  await composer(page).fill("A private draft");
  await choose(page, "trip", "Delete");
  await button(page, "Delete").click();
  await expect(page).toHaveURL("/");
  await expect(rows(page)).toHaveText(["other"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("private");
  await expect(otherTab.getByText("This conversation is not here")).toBeVisible();
  await otherTab.reload();
  await expect(otherTab.getByText("This conversation is not here")).toBeVisible();
  await otherTab.goto("/c/not.an.id");
  await expect(otherTab.getByText("There is no such page")).toBeVisible();
});

test("of 10,000 conversations the sidebar loads a page at a time, and search finds the oldest", async ({
  page,
  stack,
}) => {
  const now = Date.now();
  seed(
    stack,
    Array.from({ length: 10_000 }, (_, n) => ({ id: `chat-${n}`, updatedAt: now - n })),
  );
  await open(page);
  await expect(rows(page)).toHaveCount(50);
  await rows(page).last().scrollIntoViewIfNeeded();
  await expect(rows(page)).toHaveCount(100);
  await expect(rows(page).nth(50)).toHaveText("chat-50");
  await search(page).fill("chat-9999");
  await expect(rows(page)).toHaveText(["chat-9999"]);
});
