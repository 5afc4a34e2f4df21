import { expect } from "@playwright/test";
import { answers, button, converse, send, userMessages } from "../support/chat-page.ts";
import { say, think, wait } from "../support/model-script.ts";
import { serve } from "../support/serve.ts";
import { open, test } from "./chat-test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("an answer streams as Markdown, with a table, highlighted code and copy buttons", async ({
  page,
  stack,
}) => {
  const rest = Promise.withResolvers();
  const start = "## Plan\n\nThis is **bol";
  const end =
    'd**, **「強調」**も。\n\n| City | Rain |\n|---|--:|\n| Osaka<br>Kyoto | 12 |\n\n```js\nconst a = "b";\n```';
  stack.model.reply(say(start), wait(rest.promise), say(end, { size: 7 }));
  await open(page);
  await send(page, "Plan it");

  const answer = answers(page);
  await expect(answer.getByRole("heading", { name: "Plan" })).toBeVisible();
  await expect(answer.locator("strong")).toHaveText("bol");
  await expect(answer).toHaveAttribute("aria-busy", "true");
  rest.resolve();
  await expect(answer).toHaveAttribute("aria-busy", "false");

  await expect(answer.locator("strong")).toHaveText(["bold", "「強調」"]);
  await expect(answer.getByRole("cell", { name: "12" })).toHaveCSS("text-align", "right");
  await expect(answer.getByRole("cell").locator("br")).toHaveCount(1);
  const colourOf = (text) =>
    answer.getByText(text, { exact: true }).evaluate((span) => getComputedStyle(span).color);
  expect(await colourOf("const")).not.toBe(await colourOf('"b"'));

  await button(answer, "Copy code").click();
  expect(await clipboard(page)).toBe('const a = "b";');
  await button(answer, "Copy table").click();
  expect(await clipboard(page)).toContain("| City | Rain |");

  // As on a host served over plain HTTP.
  const api = await page.evaluateHandle(() => {
    const { clipboard } = navigator;
    delete Navigator.prototype.clipboard;
    return clipboard;
  });
  await button(answer, "Copy").click();
  await expect.poll(() => api.evaluate((clipboard) => clipboard.readText())).toBe(start + end);
});

test("model text loads no image and runs no script, and the user's text stays text", async ({
  page,
  stack,
}) => {
  const fetched = [];
  const outside = await serve((request, response) =>
    response.end(String(fetched.push(request.url))),
  );
  stack.model.reply(
    say(
      [
        `![chart](${outside.url}/a.png) ![own](/icon.svg) ![][ref]`,
        `<img src="${outside.url}/b.png" onerror="window.ran = 1">`,
        "<script>window.ran = 1</script>",
        `<iframe src="${outside.url}/c"></iframe>`,
        "[script](javascript:window.ran=1) [inside](/api/live) [data](data:text/html,x)",
        `[site](${outside.url}/page)`,
      ].join("\n\n"),
    ),
  );
  await open(page);
  const answer = await converse(page, "<b>**plain**</b>");

  await expect(answer.getByRole("link")).toHaveText(["chart", "site"]);
  await expect(answer.getByRole("link", { name: "site" })).toHaveAttribute(
    "rel",
    "noopener noreferrer",
  );
  await expect(answer.locator("img, script, iframe")).toHaveCount(0);
  await expect(answer).toContainText("<script>window.ran = 1</script>");
  await expect(userMessages(page)).toHaveText("<b>**plain**</b>");
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(fetched).toEqual([]);
  await outside.stop();
});

test("reasoning is folded away until it is asked for", async ({ page, stack }) => {
  const rest = Promise.withResolvers();
  stack.model.reply(think("Weighing the options."), wait(rest.promise), say("Take the train."));
  await open(page);
  await send(page, "How do I get there?");
  await expect(answers(page).getByText("Thinking…")).toBeVisible();
  rest.resolve();

  await expect(answers(page)).toContainText("Take the train.");
  await expect(page.getByText("Weighing the options.")).toBeHidden();
  await answers(page).getByText("Reasoning").click();
  await expect(page.getByText("Weighing the options.")).toBeVisible();
});

test("text that is nested beyond reason is shown as written, and the chat goes on", async ({
  page,
  stack,
}) => {
  stack.model.reply(say(`${"> ".repeat(5000)}the bottom`));
  await open(page);
  await converse(page, "Dig");
  await expect(await converse(page, "Still there?")).toContainText("Done.");
  await expect(answers(page).first()).toContainText("the bottom");
});
