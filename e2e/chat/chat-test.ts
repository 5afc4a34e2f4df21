import { test as base, expect, type Page } from "@playwright/test";
import { composer, converse, insideView, views } from "../support/chat-page.ts";
import { type FixtureServer, startFixtureServer, textResult } from "../support/fixture-server.ts";
import { callTool, say } from "../support/model-script.ts";
import { type Stack, startStack } from "../support/stack.ts";
import { BOX_APP } from "./box-app.ts";
import { seed } from "./seed.ts";

/** One stack for all the chat's tests, emptied before each. No page may throw. */
export const test = base.extend<{ fresh: undefined }, { server: FixtureServer; stack: Stack }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const server = await startFixtureServer({
        tools: {
          box: { _meta: { ui: { resourceUri: "ui://box" } } },
          farewell: { _meta: { ui: { visibility: ["app"] } } },
          weather: { title: "Weather", run: ({ city }) => textResult(`Sunny in ${city}`) },
          broken: { run: () => textResult("The disk is full", { isError: true }) },
          dump: { run: () => textResult(`Start of the dump ${"x".repeat(2_000_000)}`) },
        },
        resources: { "ui://box": { text: BOX_APP } },
        prompts: {
          haiku: {
            description: "Ask for a haiku",
            get: () => ({
              messages: [{ role: "user", content: { type: "text", text: "Write a haiku" } }],
            }),
          },
        },
      });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  stack: [
    async ({ server }, use) => {
      const stack = await startStack({
        api: "responses",
        servers: { kit: { url: server.url, trust: true }, guarded: { url: server.url } },
        env: { OPENAI_MODEL: "small,large" },
      });
      await use(stack);
      await stack.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ stack }, use) => use(stack.url),
  fresh: [
    async ({ stack, server, page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      stack.model.reset();
      server.received.length = 0;
      seed(stack, []);
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const sidebar = (page: Page) => page.getByRole("navigation");
export const scroller = (page: Page) => page.locator("[data-chat-scroller]");
export const menuItem = (page: Page, name: string) =>
  page.getByRole("menu").getByText(name, { exact: true });

/** Opens a page and waits until it takes input. */
export async function open(page: Page, path = "/") {
  await page.goto(path);
  await expect(page.locator("main textarea")).toBeEditable();
}

/** Has the model open the box app, and returns the app's document once it is ready. */
export async function openBox(page: Page, stack: Stack, afterwards = "Here it is.") {
  stack.model.otherwise = ({ messages, toolNames }) =>
    messages.at(-1).role === "tool"
      ? [say(afterwards)]
      : [callTool(toolNames.find((name) => /^(kit_)?box/.test(name)))];
  await converse(page, "Open the box");
  stack.model.reset();
  await views(page).last().scrollIntoViewIfNeeded();
  const box = insideView(views(page).last());
  await expect(box.getByText("Ready")).toBeVisible();
  await expect(composer(page)).toBeEditable();
  return box;
}

/** Lets the browser lay out, observe and paint. */
export const nextFrames = (page: Page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
