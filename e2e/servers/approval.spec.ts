import { expect } from "@playwright/test";
import { answers, button, converse, insideView, send, views } from "../support/chat-page.ts";
import { callTool } from "../support/model-script.ts";
import { talk } from "../support/talk.ts";
import { pingApp, withPingApp } from "./support/ping-app.ts";
import { card, expectTold, question, test } from "./support/servers-test.ts";

test("neither view nor server sees an argument before Allow, which survives a reload", async ({
  page,
  stack,
  configure,
  fixture,
}) => {
  const server = await fixture(withPingApp({ show: pingApp() }));
  await configure({ notes: { url: server.url } });
  const rest = Promise.withResolvers();
  stack.model.reply(callTool("show", { text: "private words" }, { midway: rest.promise }));
  await page.goto("/");
  await send(page, "Show it");
  await expect(answers(page)).toContainText("show");
  await expect(views(page)).toHaveCount(0);

  rest.resolve(undefined);
  await expect(question(page)).toContainText("private words");
  await page.reload();
  await expect(question(page)).toContainText("Run show on notes?");
  await expect(views(page)).toHaveCount(0);
  expect(JSON.stringify(server.received)).not.toContain("private");

  await button(page, "Allow").click();
  await expect(insideView(views(page)).locator("#input")).toContainText("private words");
  await expectTold(stack, "show ran");
  expect(server.callsTo("show")).toHaveLength(1);
});

test("Deny runs nothing, and Always allow lasts until it is revoked", async ({
  page,
  stack,
  configure,
  fixture,
}) => {
  const server = await fixture({
    tools: { erase: {}, look: { annotations: { readOnlyHint: true } } },
  });
  await configure({ files: { url: server.url } });
  await page.goto("/");

  stack.model.reply(callTool("look")).reply(callTool("erase"));
  await send(page, "Tidy up");
  await button(page, "Allow").dispatchEvent("click", { detail: 2 });
  await button(page, "Deny").click();
  await expectTold(stack, /denied|declined|not allow/i);
  expect(server.paramsOf("tools/call").map(({ name }) => name)).toEqual(["look"]);

  stack.model.reply(callTool("erase"));
  await send(page, "Go on, then");
  await button(page, "Always allow").click();
  await expectTold(stack, "erase ran");
  stack.model.reply(callTool("erase"));
  await converse(page, "Once more");
  expect(server.callsTo("erase")).toHaveLength(2);

  await page.goto("/servers");
  await card(page, "files").getByText("Tools (2)").click();
  await button(page, "Revoke").click();
  await expect(page.getByText("Always allowed")).toHaveCount(0);
  await page.goto("/");
  stack.model.reply(callTool("erase"));
  await send(page, "And again");
  await button(page, "Deny").click();
  expect(server.callsTo("erase")).toHaveLength(2);
});

test("an approval that is sent twice runs the tool once, and not the next call", async ({
  stack,
  configure,
  fixture,
}) => {
  const server = await fixture({ tools: { pay: {} } });
  await configure({ bank: { url: server.url } });
  const chat = await talk(stack.url);
  stack.model.reply(callTool("pay")).reply(callTool("pay"));
  await chat.start("Pay twice");
  const asked = (index: number) => chat.until(() => chat.calls()[index]?.questions?.[0]);
  const allow = { id: (await asked(0)).id, answer: "allow" };
  await Promise.all([chat.call("question.answer", allow), chat.call("question.answer", allow)]);

  const { id } = await asked(1);
  await chat.call("question.answer", allow);
  await chat.turn(() => chat.call("question.answer", { id, answer: "deny" }));
  expect(server.callsTo("pay")).toHaveLength(1);
  chat.close();
});
