import { expect } from "@playwright/test";
import { answers, button, composer, converse, send, userMessages } from "../support/chat-page.ts";
import { callTool, forever, refuse, say, wait } from "../support/model-script.ts";
import { menuItem, open, test } from "./chat-test.ts";

const said = (request) =>
  request.messages.filter(({ role }) => role !== "system").map(({ text }) => text);

test("Stop keeps what was written, and Retry answers anew", async ({ page, stack }) => {
  stack.model.reply(say("Once upon"), wait(forever)).reply(say("A whole story."));
  await open(page);
  await composer(page).fill("Tell a story");
  await button(page, "Send").dblclick();
  await expect(answers(page)).toContainText("Once upon");
  await expect(answers(page)).toHaveAttribute("aria-busy", "true");

  await button(page, "Stop").click();
  await expect(answers(page)).toContainText("Once uponStopped");
  await expect(composer(page)).toBeFocused();
  await expect.poll(() => stack.model.lastRequest.aborted).toBe(true);

  await button(page, "Retry").click();
  await expect(answers(page)).toHaveText(/^A whole story/);
  expect(said(stack.model.lastRequest)).toEqual(["Tell a story"]);
});

test("an edited message replaces all that followed it, and Escape abandons an edit", async ({
  page,
  stack,
}) => {
  await open(page);
  for (const text of ["One", "Two", "Three"]) await converse(page, text);
  const second = userMessages(page).nth(1);

  await button(second, "Edit").click();
  await page.keyboard.type(" never mind");
  await page.keyboard.press("Escape");
  await expect(second).toHaveText("Two");
  await expect(button(second, "Edit")).toBeFocused();

  stack.model.reply(say("Better."));
  await page.keyboard.press("Enter");
  await page.keyboard.type(" and a half");
  await page.keyboard.press("Enter");
  await expect(answers(page)).toHaveText([/^Done/, /^Better/]);
  expect(said(stack.model.lastRequest)).toEqual(["One", "Done.", "Two and a half"]);
  await page.reload();
  await expect(userMessages(page)).toHaveText(["One", "Two and a half"]);
});

test("the picked model answers and is remembered, and each answer shows its tokens", async ({
  page,
  stack,
}) => {
  await open(page);
  await expect(await converse(page, "First")).toContainText("small · 120 in · 30 out");
  await button(page, "Model: small").click();
  await menuItem(page, "large").click();
  await page.reload();
  await expect(await converse(page, "Second")).toContainText("large · 120 in · 30 out");
  expect(stack.model.requests.map(({ model }) => model)).toEqual(["small", "large"]);
});

test("a model's failure is explained, and Retry needs no retyping", async ({ page, stack }) => {
  stack.model.reply(refuse(401, "Incorrect API key provided"));
  await open(page);
  const answer = await converse(page, "A carefully worded question");
  await expect(answer.getByRole("alert")).toContainText("Check OPENAI_API_KEY");
  await button(answer, "Retry").click();
  await expect(answer).toHaveText(/^Done/);
  await expect(userMessages(page)).toHaveText("A carefully worded question");
});

test("a model without tools answers, and the answer says what it lacked", async ({
  page,
  stack,
}) => {
  stack.model.reply(refuse(400, "gemma3:4b does not support tools"));
  await open(page);
  const answer = await converse(page, "Hello");
  await expect(answer).toContainText(/^Done.*without tools.*gemma3:4b does not support tools/);
});

test("a new chat has its address when its first words show, or soon if there are none", async ({
  page,
  stack,
}) => {
  stack.model.reply(say("First words."), wait(forever));
  await open(page);
  const pathAtFirstWords = page.waitForFunction(
    () => document.body.textContent.includes("First words.") && location.pathname,
  );
  await send(page, "Hello");
  expect(await (await pathAtFirstWords).jsonValue()).toMatch(/^\/c\//);

  stack.model.reply(wait(forever));
  await button(page, "New chat").click();
  await expect(answers(page)).toHaveCount(0);
  await send(page, "Hello again");
  await expect(page).toHaveURL(/\/c\//);
});

test("a tool without a view is a row that opens to its input and result", async ({
  page,
  stack,
}) => {
  stack.model.otherwise = ({ messages, toolNames }) => {
    if (messages.at(-1).role === "tool") return [say("All checked.")];
    const named = (tool) => toolNames.find((name) => name.match(`^(kit_)?${tool}`));
    return [
      callTool(named("weather"), { city: "Osaka" }),
      callTool(named("broken")),
      callTool(named("dump")),
    ];
  };
  await open(page);
  const rows = (await converse(page, "Check everything")).getByRole("group");
  await expect(rows).toHaveText(["Weatherkit", "brokenkitFailed", "dumpkit"]);

  // After a reload, a large result is fetched only when its row opens.
  await page.reload();
  for (const name of ["Weather", "broken", "dump"])
    await rows.getByText(name, { exact: true }).click();
  await expect(rows.nth(0)).toContainText('"city": "Osaka"');
  await expect(rows.nth(0)).toContainText("Sunny in Osaka");
  await expect(rows.nth(1)).toContainText("The disk is full");
  await expect(rows.nth(2)).toContainText("Start of the dump");
});
