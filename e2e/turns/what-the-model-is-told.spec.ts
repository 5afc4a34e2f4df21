import { expect, test } from "@playwright/test";
import { converse, insideView, views } from "../support/chat-page.ts";
import { type FixtureServer, startFixtureServer, textResult } from "../support/fixture-server.ts";
import { callTool, say } from "../support/model-script.ts";
import { type Stack, startStack } from "../support/stack.ts";
import { talk } from "../support/talk.ts";

/** Shows its result, and sets its model context to the label of the button that was clicked. */
const VIEW = `<!doctype html><output></output><button>first</button><button>second</button><script>
  const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  addEventListener("message", ({ data }) => {
    if (data.id === "hello") post({ method: "ui/notifications/initialized" });
    else if (data.id && !data.method) document.body.dataset.stored = data.id;
    if (data.method === "ui/resource-teardown") post({ id: data.id, result: {} });
    if (data.method !== "ui/notifications/tool-result") return;
    const json = JSON.stringify(data.params);
    document.querySelector("output").textContent = json.length > 999 ? json.length + json.slice(-40) : json;
  });
  for (const button of document.querySelectorAll("button")) button.onclick = () =>
    post({ id: button.textContent, method: "ui/update-model-context", params: { content: [{ type: "text", text: "context-" + button.textContent }] } });
  post({ id: "hello", method: "ui/initialize", params: { protocolVersion: "2026-01-26", appInfo: { name: "probe", version: "1" }, appCapabilities: {} } });
</script>`;

const app = (result, ui = {}) => ({
  _meta: { ui: { resourceUri: "ui://probe", ...ui } },
  run: () => result,
});
const MARKED = textResult("in-content", {
  structuredContent: { marker: "in-structured" },
  _meta: { marker: "in-meta" },
});

let stack: Stack;
let server: FixtureServer;

test.beforeAll(async () => {
  server = await startFixtureServer({
    instructions: "Always greet in Latin.",
    resources: { "ui://probe": { text: VIEW } },
    tools: {
      marked: app(MARKED),
      failing: app(textResult("No such city", { isError: true })),
      huge: app(textResult(`${"x".repeat(3_000_000)}the-very-end`)),
      silent: app({ content: [], structuredContent: { marker: "in-structured" } }),
      hidden: app(textResult("for-the-app"), {
        visibility: ["app"],
        entrypoints: [{ type: "global" }],
      }),
      data: { run: () => ({ content: [], structuredContent: { degrees: 21 } }) },
      typed: {
        inputSchema: {
          type: "object",
          properties: { count: { type: "number" } },
          required: ["count"],
        },
      },
    },
  });
  stack = await startStack({ servers: { fixture: { url: server.url, trust: true } } });
});
test.afterAll(() => Promise.all([stack.stop(), server.stop()]));
test.beforeEach(() => stack.model.reset());

const toolTexts = () =>
  stack.model.lastRequest.messages.filter(({ role }) => role === "tool").map(({ text }) => text);

async function show(page, tool: string) {
  stack.model.reply(callTool(tool));
  await page.goto(stack.url);
  await converse(page, `Call ${tool}`);
  return insideView(views(page));
}

test("a result with isError reaches the view as a result, and the model as a failure", async ({
  page,
}) => {
  await expect((await show(page, "failing")).locator("output")).toContainText('"isError":true');
  expect(toolTexts()).toEqual(["The tool failed: No such city"]);
});

test("a result of 3 MB is whole in the view, also after a reload, and cut for the model", async ({
  page,
}) => {
  const output = (await show(page, "huge")).locator("output");
  await expect(output).toHaveText(/^30000\d\dx+the-very-end/);
  expect(toolTexts()[0]).toMatch(
    /^x{50000}\n\[Cut: these are the first 50000 of 3000012 characters.\]$/,
  );
  await page.reload();
  await expect(output).toHaveText(/^30000\d\dx+the-very-end/);
  expect(server.callsTo("huge")).toHaveLength(1);
});

test("of two context updates, the next prompt holds only the second", async ({ page }) => {
  const view = await show(page, "marked");
  for (const name of ["first", "second"]) {
    await view.getByRole("button", { name }).click();
    await expect(view.locator("body")).toHaveAttribute("data-stored", name);
  }
  await converse(page, "What is selected?");
  expect(stack.model.lastRequest.messages.at(-1).text).toContain("context-second");
  expect(stack.model.lastRequest.raw).not.toContain("context-first");
});

test("structuredContent stands in for missing content only when there is no view", async () => {
  stack.model.reply(callTool("data"), callTool("silent"));
  await (await talk(stack.url)).say("Go");
  expect(toolTexts()).toEqual(['{"degrees":21}', "The result is shown in the app."]);
});

test("bad calls run nothing, and the model is told what was wrong", async () => {
  stack.model.reply(
    callTool("typed", { count: "three" }),
    callTool("typed", "[1, 2]"),
    callTool("typed", '{"count": '),
    callTool("hidden"),
    callTool("made up"),
  );
  const ending = await (await talk(stack.url)).say("Go");
  expect(ending.outcome).toBe("done");
  expect(toolTexts()).toEqual([
    expect.stringMatching(/^The tool was not run\..*count.*number/s),
    "The tool was not run. The arguments are not a JSON object.",
    "The tool was not run. The arguments are not a JSON object.",
    "The tool was not run. There is no tool named hidden.",
    "The tool was not run. There is no tool named made_up.",
  ]);
  expect([...server.callsTo("typed"), ...server.callsTo("hidden")]).toEqual([]);
});

test("an app-only tool never reaches the model, even after the user has opened it", async () => {
  const chat = await talk(stack.url);
  const open = { conversationId: chat.id, server: "fixture", input: {} };
  await chat.turn(() => chat.call("app.open", { ...open, tool: "hidden" }));
  await chat.turn(() => chat.call("app.open", { ...open, tool: "marked" }));
  await expect(chat.call("app.open", { ...open, tool: "data" })).rejects.toThrow("has no app data");
  await chat.say("Hello");
  expect(stack.model.lastRequest.raw).not.toMatch(/hidden|for-the-app/);
  expect(toolTexts()).toEqual(["in-content"]);
});

test("the model gets a server's instructions, the user's date and attached text", async () => {
  const url = `data:text/plain;base64,${Buffer.from("\uFEFF大阪 naïve").toString("base64")}`;
  const parts = [{ type: "file", mediaType: "text/plain", filename: "note.txt", url }];
  await (await talk(stack.url)).say("Read this", { parts, timeZone: "Asia/Tokyo" });
  const [system, user] = stack.model.lastRequest.messages;
  expect(system.text).toContain("> Always greet in Latin.");
  expect(system.text).toContain("(Asia/Tokyo)");
  expect(user.text).toBe('Read this\nAttached file "note.txt":\n大阪 naïve');
});

test("with the sandbox unreachable, the user gets the text and the model hears of it", async ({
  page,
}) => {
  await stack.sandbox.stop();
  try {
    await show(page, "marked");
    await expect(views(page)).toContainText("in-content", { timeout: 40_000 });
    await expect(views(page)).toContainText(/sandbox/i);
    await converse(page, "Did you see that?");
    expect(toolTexts()).toEqual([expect.stringMatching(/^in-content\n\n.*sandbox/is)]);
  } finally {
    await stack.sandbox.start();
  }
});

test("the view gets all of a result and the model only its content, even once the server is gone", async ({
  page,
}) => {
  const output = (await show(page, "marked")).locator("output");
  await expect(output).toContainText(/in-content/);
  await expect(output).toContainText(/in-structured/);
  await expect(output).toContainText(/in-meta/);
  await converse(page, "A later turn");

  stack.writeServers({});
  await stack.web.restart();
  stack.model.reply(say("It is gone."));
  await converse(page, "After the server was removed");
  expect(stack.model.lastRequest.toolNames).not.toContain("marked");

  expect(stack.model.requests).toHaveLength(4);
  for (const request of stack.model.requests.slice(1)) {
    expect(request.raw).toContain("in-content");
    expect(request.raw).not.toMatch(/in-structured|in-meta/);
  }
});
