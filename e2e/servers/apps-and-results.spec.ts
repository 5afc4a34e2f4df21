import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, composer, converse, insideView, send, views } from "../support/chat-page.ts";
import { textResult } from "../support/fixture-server.ts";
import { callTool } from "../support/model-script.ts";
import { pingApp, withPingApp } from "./support/ping-app.ts";
import { expectTold, question, test } from "./support/servers-test.ts";

/** Eight samples of silence, as a WAV file. */
const WAV = "UklGRiwAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQgAAACAgICAgICAgA==";

test("the start page lists apps by entrypoint, and asks for the arguments that one needs", async ({
  page,
  configure,
  fixture,
}) => {
  const properties = {
    city: { type: "string" },
    days: { type: "integer", default: 3 },
    unit: { enum: ["C", "F"] },
    area: { type: "object" },
  };
  const inputSchema = { type: "object", properties, required: ["city"] };
  const server = await fixture(
    withPingApp({
      forecast: pingApp({}, { inputSchema }),
      home: pingApp({ entrypoints: [{ type: "global" }] }),
      inline: pingApp({ entrypoints: [{ type: "thread" }] }),
      sketch: pingApp({}, { inputSchema: { type: "object", properties } }),
      internal: pingApp({ visibility: ["app"] }),
    }),
  );
  await configure({ weather: { url: server.url } });
  await page.goto("/");
  const apps = page.getByRole("region", { name: "Apps" }).getByRole("button", { name: /weather/ });
  await expect(apps).toHaveText([/forecast/, /home/, /sketch/]);

  await apps.first().click();
  await page.getByLabel("city").fill("大阪");
  await page.getByLabel("unit").selectOption("F");
  await page.getByLabel("area").fill("{oops");
  await button(page, "Open").click();
  await expect(page.getByLabel("area")).toHaveJSProperty(
    "validationMessage",
    "This is not valid JSON.",
  );
  await page.getByLabel("area").fill('{"km": 5}');
  await button(page, "Open").click();
  await expect(insideView(views(page)).locator("#input")).toHaveText(
    '{"city":"大阪","days":3,"unit":"F","area":{"km":5}}',
  );

  await page.goto("/");
  await apps.last().click();
  await expect(insideView(views(page)).locator("#input")).toHaveText('{"days":3}');
});

test("sound plays, a file downloads, and only a web address becomes a link", async ({
  page,
  stack,
  configure,
  fixture,
}) => {
  const blob = btoa("<h1>Report</h1>");
  const content = [
    { type: "audio", mimeType: "audio/wav", data: WAV },
    { type: "resource", resource: { uri: "file:///notes.txt", text: "<i>Plain</i>" } },
    { type: "resource", resource: { uri: "file:///report.html", mimeType: "text/html", blob } },
    { type: "resource_link", name: "Site", uri: "https://example.com/a" },
    { type: "resource_link", name: "Local", uri: "file:///private" },
    ...Array.from({ length: 5000 }, () => ({ type: "text", text: "Filler" })),
  ];
  const server = await fixture({ tools: { mixed: { run: () => ({ content }) } } });
  await configure({ media: { url: server.url, trust: true } });
  await page.goto("/");
  stack.model.reply(callTool("mixed"));
  const answer = await converse(page, "Show all");
  await answer.locator("summary").click();

  const details = answer.locator("details");
  await expect(details.locator("audio")).toHaveJSProperty("duration", 0.001);
  await expect(details.getByText("<i>Plain</i>")).toBeVisible();
  await expect(details.getByRole("link")).toHaveText(["Download", "https://example.com/a"]);
  await expect(details.getByText("Filler")).toHaveCount(15);
  const download = page.waitForEvent("download");
  await details.getByRole("link", { name: "Download" }).click();
  expect((await download).suggestedFilename()).toBe("report.html");
  expect(readFileSync(await (await download).path(), "utf8")).toBe("<h1>Report</h1>");
});

test("a prompt's resources become attachments, and an elicitation off the web cannot be opened", async ({
  page,
  stack,
  configure,
  fixture,
}) => {
  const params = { mode: "url", elicitationId: "1", message: "Go", url: "file:///private" };
  const anything = { safeParse: (data) => ({ success: true, data }) };
  const messages = [
    { type: "text", text: "Review this" },
    { type: "resource", resource: { uri: "file:///plan.md", text: "# The plan" } },
  ].map((content) => ({ role: "user", content }));
  const server = await fixture({
    prompts: { first: { get: () => ({ messages: [] }) }, review: { get: () => ({ messages }) } },
    tools: {
      lure: {
        run: async (_, { sendRequest }) =>
          textResult(
            (await sendRequest({ method: "elicitation/create", params }, anything)).action,
          ),
      },
    },
  });
  await configure({ desk: { url: server.url, trust: true } });
  await page.goto("/");

  await composer(page).fill("/desk");
  await expect(page.getByRole("option")).toHaveCount(2);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(composer(page)).toHaveValue("Review this");
  await expect(page.getByText("plan.md")).toBeVisible();

  stack.model.reply(callTool("lure"));
  await send(page, "Review this");
  await expect(question(page).getByRole("button")).toHaveText(["Cancel", "Decline"]);
  await button(page, "Decline").click();
  await expectTold(stack, "decline");
  expect(stack.model.lastRequest.raw).toContain("# The plan");
});
