import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { button, converse, insideView, userMessages, views } from "../support/chat-page.ts";
import { ROOT } from "../support/find-program.ts";
import { callTool } from "../support/model-script.ts";
import { startStack } from "../support/stack.ts";

test("the guide's dice app rolls, rolls again, tells the model, and keeps its roll", async ({
  page,
}) => {
  const dice = { command: process.execPath, args: [join(ROOT, "examples/dice/src/server.ts")] };
  const stack = await startStack({ servers: { dice } });
  try {
    await page.goto(stack.url);
    await expect(page.getByRole("main").getByRole("button", { name: /^Dice/ })).toBeVisible();
    stack.model.reply(callTool("rollDice", { count: 10 }));
    await converse(page, "Roll ten dice");
    const app = insideView(views(page));
    const output = app.getByRole("status");
    const first = stack.model.lastRequest.messages.at(-1).text.match(/\d/g).join(" + ");
    await expect(output).toHaveText(first);

    await button(app, "Roll again").click();
    await expect(output).not.toHaveText(first);
    const second = await output.textContent();
    await expect(page.getByRole("listitem").filter({ hasText: `Now ${second}.` })).toBeVisible();

    await button(app, "Ask about this roll").click();
    await button(views(page), "Allow").click();
    await expect(userMessages(page).last()).toContainText("How likely was this roll?");
    await expect.poll(() => stack.model.lastRequest.raw).toContain(`Now ${second}.`);

    await page.reload();
    await expect(output).toHaveText(second);
  } finally {
    await stack.stop();
  }
});
