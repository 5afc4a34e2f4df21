import { expect, onTestFinished, test, vi } from "vitest";
import { callTool, hangUp, refuse, say } from "../../../../../e2e/support/model-script.ts";
import { testChat } from "./testing/test-chat.ts";

const DONE = { outcome: "done" };
const nested = (depth) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;

test.each(["chat", "responses"])(
  "over %s, no schema that the provider cannot send fails the turn, or prints a warning",
  async (api) => {
    const warn = vi.spyOn(process, "emitWarning");
    onTestFinished(() => warn.mockRestore());
    const tools = {
      names: { properties: { map: { propertyNames: false } } },
      broken: { properties: { a: null, b: { anyOf: {} } } },
      deep: { properties: { a: JSON.parse(nested(20_000)) } },
      lookaround: { properties: { a: { type: "string", pattern: "^(?!x)" } } },
    };
    const { model, turn } = await testChat({ tools, api });
    expect(await turn("Hello")).toMatchObject(DONE);
    expect(model.lastRequest.toolNames).toEqual(Object.keys(tools));
    expect(warn).not.toHaveBeenCalled();
  },
);

test("a schema that the model's server refuses moves into its tool's description", async () => {
  const tools = { odd: { properties: { a: { type: "date" } } }, even: { required: ["b"] } };
  const { model, turn } = await testChat({ tools });
  const refusal = refuse(400, "Invalid schema for function 'odd': 'date' is not valid.");
  model.reply(refusal);
  expect(await turn("Hello")).toMatchObject(DONE);
  const [odd, even] = model.lastRequest.tools;
  expect(odd.parameters.properties).toEqual({});
  expect(odd.description).toContain('{"a":{"type":"date"}}');
  expect(even.parameters.required).toEqual(["b"]);

  model.otherwise = [refusal];
  expect(await turn("Again")).toMatchObject({ outcome: "failed" });
});

test.each([
  [400, "gemma is not a multimodal model"],
  [404, "No endpoints found that support image input"],
])("an image refused with %i fails its own turn, and no later one", async (status, words) => {
  const context = [{ type: "file", mediaType: "image/png", data: "AAAA" }];
  const { model, turn } = await testChat({ views: [{ viewId: "v", server: "s", context }] });
  model.otherwise = ({ raw }) =>
    raw.includes("image_url") ? [refuse(status, words)] : [say("Yes.")];
  const image = { type: "file", mediaType: "image/png", url: "data:image/png;base64,AAAA" };
  expect((await turn("Look", image)).failure.detail).toBe(words);
  const refused = { images: words };
  expect(await turn("Never mind")).toMatchObject({ ...DONE, refused });
  expect(model.lastRequest.raw.match(/An image was left out/g)).toHaveLength(2);
});

test.each([
  [400, "llama3.2-vision:latest does not support tools"],
  [400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'],
  [404, "No endpoints found that support tool use"],
  [500, "tools param requires --jinja flag"],
])("a model answers without tools, and knows it, after %i: %s", async (status, words) => {
  const { model, turn } = await testChat({ tools: { any: {} } });
  model.otherwise = ({ raw }) => (raw.includes('"tool') ? [refuse(status, words)] : [say("Hi.")]);
  expect(await turn("Hello")).toMatchObject({ ...DONE, refused: { tools: words } });
  expect(model.lastRequest.raw).toContain("You have no tools");
});

test("an error that only names a vision model gives up no image", async () => {
  const { model, turn } = await testChat({});
  model.reply(refuse(404, "model llama3.2-vision not found"));
  expect((await turn("Hello")).failure.cause).toBe("unknown-model");
});

test("views' contexts go last when the prompt is too long, rather than fail every turn", async () => {
  const context = [{ type: "text", text: "long ".repeat(3000) }];
  const { model, turn } = await testChat({ views: [{ viewId: "v", server: "s", context }] });
  model.otherwise = ({ raw }) =>
    raw.length > 5000 ? [refuse(400, "exceeds the available context size")] : [say("Yes.")];
  expect(await turn("Hello")).toMatchObject(DONE);
});

test("after answers that broke off, roles alternate and call ids suit strict templates", async () => {
  const { model, turn } = await testChat();
  model.reply(refuse(400, "No."));
  await turn("Unanswered");
  model.reply(callTool("probe")).reply(say("Half"), hangUp());
  await turn("Broken off");
  model.reply(callTool("probe"), callTool("probe")).reply(refuse(400, "No."));
  await turn();
  await turn("Next");

  const { messages } = JSON.parse(model.lastRequest.raw);
  expect(messages.slice(1).map(({ role }) => role[0])).toEqual([..."uauatattau"]);
  const ids = messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id));
  expect(messages.flatMap(({ tool_call_id }) => tool_call_id ?? [])).toEqual(ids);
  expect([...new Set(ids)]).toEqual(Array(3).fill(expect.stringMatching(/^[a-zA-Z0-9]{9}$/)));
});

test("half of an emoji in a result does not reach the model, and a written escape does", async () => {
  const { model, turn, callTool: server, toolTexts } = await testChat();
  server.mockResolvedValue({ content: [{ type: "text", text: "🎉 \ud83c \\ud83c \\\udf89" }] });
  model.reply(callTool("probe"));
  await turn("Go");
  expect(toolTexts()).toEqual(["🎉 \ufffd \\ud83c \\\ufffd"]);
});

test("a call that breaks off before its arguments does not run with none", async () => {
  const { model, turn, callTool: server } = await testChat();
  model.reply(callTool("probe", ""), hangUp());
  await turn("Go");
  expect(server).not.toHaveBeenCalled();

  model.reply(callTool("probe", ""));
  await turn("Again");
  expect(server.mock.calls.map(([params]) => params)).toEqual([{ name: "probe", arguments: {} }]);
});

test("arguments and results nested too deep are refused, and the conversation goes on", async () => {
  const { model, turn, callTool: server, toolTexts } = await testChat();
  server.mockResolvedValue({ content: [], structuredContent: JSON.parse(nested(20_000)) });
  model.reply(callTool("probe", nested(500)), callTool("probe", nested(100)));
  expect(await turn("Go")).toMatchObject(DONE);
  expect(await turn("Next")).toMatchObject(DONE);
  expect(toolTexts()).toEqual([
    expect.stringMatching(/was not run.*nested more than 256/),
    expect.stringMatching(/ran, but its result is nested more than 256/),
  ]);

  // The SDK itself gives up on these.
  model.reply(callTool("probe", nested(20_000)));
  await turn("Deeper");
  expect(await turn("Next")).toMatchObject(DONE);
  expect(server).toHaveBeenCalledTimes(1);
});

test("a write that can never succeed fails the turn at once", async () => {
  const { model, turn } = await testChat({ tools: { deep: JSON.parse(nested(20_000)) } });
  model.reply(callTool("deep"));
  expect(await turn("Go")).toMatchObject({ outcome: "failed" });
});

test.each([1, 3, 100])("<think> opening an answer is reasoning, in chunks of %i", async (size) => {
  const { model, turn } = await testChat();
  const partsOf = async (text) => {
    model.reply(say(text, { size }));
    return (await turn("Go")).parts.slice(1).map((part) => `${part.type}: ${part.text.trim()}`);
  };
  expect(await partsOf("\n<think>a < b</think>\n\nUse <think> tags.")).toEqual([
    "reasoning: a < b",
    "text: Use <think> tags.",
  ]);
  expect(await partsOf("<think>\n\n</think>\n\nHi")).toEqual(["text: Hi"]);
  expect(await partsOf("<think>cut </th")).toEqual(["reasoning: cut </th"]);
  expect(await partsOf("<th")).toEqual(["text: <th"]);
});
