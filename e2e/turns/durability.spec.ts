import { expect, test, type WebSocketRoute } from "@playwright/test";
import { answers, button, composer, converse, send, userMessages } from "../support/chat-page.ts";
import { type FixtureServer, startFixtureServer, textResult } from "../support/fixture-server.ts";
import { callTool, forever, hangUp, refuse, say, wait } from "../support/model-script.ts";
import { type Stack, startStack } from "../support/stack.ts";
import { talk } from "../support/talk.ts";

let stack: Stack;
let server: FixtureServer;

test.beforeAll(async () => {
  server = await startFixtureServer({
    tools: { charge: { run: () => textResult("Charged 12 euros") }, slow: { run: () => forever } },
  });
  stack = await startStack({ servers: { shop: { url: server.url, trust: true } } });
});
test.afterAll(() => Promise.all([stack.stop(), server.stop()]));
test.beforeEach(() => {
  stack.model.reset();
  server.received.length = 0;
});

/** Queues "One, two, three", with a gate before each of the later words. */
function countInSteps() {
  const [two, three] = [Promise.withResolvers(), Promise.withResolvers()];
  stack.model.reply(
    say("One,"),
    wait(two.promise),
    say(" two,"),
    wait(three.promise),
    say(" three"),
  );
  return { sayTwo: two.resolve, sayThree: three.resolve };
}

const retry = (page) => answers(page).last().getByRole("button", { name: "Retry" }).first();

test("a reload and a dropped connection both rejoin the answer", async ({ page }) => {
  let link: WebSocketRoute;
  await page.routeWebSocket("**/api/live", (socket) => {
    link = socket;
    socket.connectToServer();
  });
  const { sayTwo, sayThree } = countInSteps();
  await page.goto(stack.url);
  await send(page, "Count");
  await expect(answers(page)).toContainText("One,");
  await page.reload();
  await expect(answers(page)).toContainText("One,");
  await expect(button(page, "Stop")).toBeVisible();

  await link.close();
  sayTwo();
  await expect(answers(page)).toContainText("One, two,");
  sayThree();
  await expect(answers(page)).toContainText("One, two, three");
  await expect(button(page, "Stop")).toBeHidden();
  expect(stack.model.requests).toHaveLength(1);
});

test("ten tabs on one conversation agree, and any of them can send and stop", async ({
  context,
}) => {
  const first = await context.newPage();
  await first.goto(stack.url);
  await converse(first, "Hello");
  const tabs = [first];
  while (tabs.length < 10) {
    const tab = await context.newPage();
    await tab.goto(first.url());
    tabs.push(tab);
  }
  const { sayTwo } = countInSteps();
  await send(tabs[9], "Count");
  sayTwo();
  for (const tab of tabs) await expect(answers(tab).nth(1)).toContainText("One, two,");
  await button(tabs[7], "Stop").click();
  for (const tab of tabs) {
    await expect(button(tab, "Stop")).toBeHidden();
    await expect(userMessages(tab)).toContainText(["Hello", "Count"]);
    await expect(answers(tab)).toContainText(["Done.", "One, two,"]);
  }
  await expect.poll(() => stack.model.lastRequest.aborted).toBe(true);
});

test("after kill -9 the message and finished results are there, and Retry goes on from them", async ({
  page,
}) => {
  stack.model.reply(callTool("charge")).reply(say("Now the slow one."), callTool("slow"));
  await page.goto(stack.url);
  await send(page, "Pay the bill");
  await expect.poll(() => server.callsTo("slow")).toHaveLength(1);
  await stack.web.restart("SIGKILL");

  await expect(answers(page)).toContainText(/interrupted/i);
  await page.reload();
  await expect(userMessages(page)).toContainText("Pay the bill");
  await expect(answers(page)).toContainText("Now the slow one.");
  stack.model.reply(say("The bill is paid."));
  await retry(page).click();
  await expect(answers(page).last()).toContainText("The bill is paid.");

  const told = stack.model.lastRequest.messages.filter(({ role }) => role === "tool");
  expect(told.map(({ text }) => text)).toEqual([
    "Charged 12 euros",
    expect.stringContaining("may or may not have run"),
  ]);
  expect(server.callsTo("charge")).toHaveLength(1);
});

test("a wrong key gets a plain message that does not quote it, and what was typed is kept", async ({
  page,
}) => {
  stack.model.reply(refuse(401, "Incorrect API key provided: test-key"));
  await page.goto(stack.url);
  await expect(await converse(page, "A long question")).toContainText("OPENAI_API_KEY");
  await expect(page.locator("body")).not.toContainText("test-key");
  expect(stack.web.output).not.toMatch(/test-key|A long question/);

  await retry(page).click();
  await expect(answers(page)).toHaveText([/Done\./]);
  expect(stack.model.lastRequest.messages.at(-1).text).toBe("A long question");
});

test("a message that the host refuses stays in the composer", async ({ page }) => {
  await page.routeWebSocket("**/api/live", (socket) => {
    const host = socket.connectToServer();
    socket.onMessage((frame) =>
      host.send(String(frame).replace('"model":"gpt-5-nano"', '"model":"gone"')),
    );
  });
  await page.goto(stack.url);
  await send(page, "Keep me");
  await expect(page.getByText("There is no model gone")).toBeVisible();
  await expect(composer(page)).toHaveValue("Keep me");
  await expect(userMessages(page)).toHaveCount(0);
});

test("a conversation that outgrows the model goes on, and says what was left out", async ({
  page,
}) => {
  stack.model.otherwise = ({ messages }) =>
    messages.filter(({ role }) => role === "user").length > 3
      ? [refuse(400, "This model's maximum context length is 8192 tokens.")]
      : [say("Noted.")];
  const chat = await talk(stack.url);
  for (const n of [1, 2, 3]) await chat.say(`Fact ${n} ${"padding ".repeat(50)}`);
  await page.goto(`${stack.url}/c/${chat.id}`);
  await expect(await converse(page, "Fact 4")).toContainText(/left out/i);
  await expect(answers(page).last()).toContainText("Noted.");
  expect(stack.model.lastRequest.raw).not.toContain("Fact 1");
  expect(stack.model.lastRequest.raw).toContain("Fact 3");

  const before = stack.model.requests.length;
  expect((await chat.say("Fact 5")).omitted).toBeGreaterThan(0);
  expect(stack.model.requests).toHaveLength(before + 1);
});

test("a model that hangs up, or cannot be reached, fails the turn and keeps the text so far", async () => {
  const chat = await talk(stack.url);
  stack.model.reply(say("Half a tho"), hangUp());
  expect(await chat.say("Go")).toMatchObject({ outcome: "failed", failure: { cause: "other" } });
  expect(JSON.stringify((await chat.snapshot()).messages)).toContain("Half a tho");

  stack.model.otherwise = [refuse(503, "Loading the model")];
  expect((await chat.say("Again")).failure).toEqual({
    cause: "unreachable",
    detail: "Loading the model",
  });
});

test("Stop cancels a running call on its server, and a second turn is refused until then", async () => {
  stack.model.reply(callTool("slow"));
  const chat = await talk(stack.url);
  await chat.start("Go");
  await expect.poll(() => server.callsTo("slow")).toHaveLength(1);
  await expect(chat.start("Me too")).rejects.toMatchObject({ code: "busy" });

  const ending = await chat.turn(() => chat.call("turn.stop", { conversationId: chat.id }));
  expect(ending.outcome).toBe("stopped");
  expect(chat.calls()).toMatchObject([{ state: "cancelled", cancellation: { cause: "stopped" } }]);
  await expect.poll(() => server.paramsOf("notifications/cancelled")).toHaveLength(1);
});

test("deleting a conversation ends its turn and leaves nothing behind", async () => {
  stack.model.reply(callTool("charge")).reply(say("And"), wait(forever));
  const chat = await talk(stack.url);
  await chat.start("Go");
  await expect.poll(() => stack.model.requests).toHaveLength(2);
  await chat.call("conversation.delete", { id: chat.id });
  await expect.poll(() => stack.model.lastRequest.aborted).toBe(true);
  expect((await chat.snapshot()).messages).toEqual([]);
  expect(await chat.call("call.result", { id: chat.calls()[0].id })).toBeNull();
});

test("a model that never stops calling tools is stopped after 25 steps", async () => {
  stack.model.otherwise = [callTool("charge")];
  expect((await (await talk(stack.url)).say("Go")).outcome).toBe("step-limit");
  expect(server.callsTo("charge")).toHaveLength(25);
});

test("a model that runs away within one step is cut off", async () => {
  stack.model.reply(say("x".repeat(4_100_000), { size: 100_000 }), wait(forever));
  const chat = await talk(stack.url);
  expect((await chat.say("Go")).outcome).toBe("length-limit");
  await expect.poll(() => stack.model.requests.at(-1).aborted).toBe(true);
  await chat.call("conversation.delete", { id: chat.id });
});
