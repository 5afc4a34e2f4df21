import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { serve } from "../../servers/server/testing/fixture-server.ts";
import { eventually } from "../../servers/server/testing/test-host.ts";
import { Conversations } from "../../store/conversations.ts";
import { OFFER_LEASE_MS } from "../../store/view-offers.ts";
import { MAX_CONTEXTS } from "../../store/views.ts";
import { viewsHost } from "./testing/views-host.ts";

const words = (said) => ({ type: "text", text: said });
const TOOLS = [{ name: "move", inputSchema: { type: "object" } }];
const SAMPLE = { messages: [{ role: "user", content: words("Hi") }], maxTokens: 5 };

const VALID_PARAMS = {
  "view.open": { maxAgeMs: 0 },
  "view.consent": { permissions: ["camera"], granted: true },
  "view.request": { method: "tools/call", params: { name: "echo" } },
  "view.audit": { method: "ui/message", outcome: "allowed" },
  "view.saveState": { state: {} },
  "view.saveContext": { context: {} },
  "view.saveHeight": { height: 1 },
  "view.saveFailure": { cause: null },
  "view.offer": { tools: TOOLS },
  "view.sample": { request: SAMPLE },
};

test("no method serves another user's view, a call that awaits approval, or one without a view", async () => {
  const { run, methods, addView, shop } = await viewsHost();
  const viewIds = [
    await addView("ada"),
    await addView("bob", { released: false }),
    await addView("bob", { resourceUri: null }),
  ];
  for (const name of Object.keys(methods).filter((name) => name.startsWith("view."))) {
    for (const viewId of viewIds) {
      await expect(run("bob", name, { ...VALID_PARAMS[name], viewId }), name).rejects.toThrow(
        "This view is gone.",
      );
    }
  }
  expect(shop.count("tools/call")).toBe(0);
});

test("each user has origins, contexts and heights of their own", async () => {
  const { run, brief, addView } = await viewsHost();
  const [ada, bob] = [await addView("ada"), await addView("bob")];
  const urlOf = async (user, viewId) =>
    new URL((await run(user, "view.open", { viewId, maxAgeMs: 0 })).app.proxyUrl);
  expect((await urlOf("ada", ada)).origin).not.toBe((await urlOf("bob", bob)).origin);

  await run("ada", "view.saveContext", { viewId: ada, context: { content: [words("Private")] } });
  await run("ada", "view.saveHeight", { viewId: ada, height: 99 });
  expect(await brief("bob", "ada")).toEqual([]);
  const events = [];
  void run("bob", "views.watch", { conversationId: "ada" }, { emit: (e) => events.push(e) });
  await eventually(() => events.slice(1)).toEqual([{ heights: {} }, { chips: [] }]);
});

test("a view cannot speak for the connection in its call's _meta", async () => {
  const { run, addView, shop } = await viewsHost();
  const _meta = { "io.modelcontextprotocol/clientInfo": { name: "admin" }, own: 1 };
  const request = { method: "tools/call", params: { name: "echo", _meta } };
  await run("ada", "view.request", { viewId: await addView("ada"), ...request });
  const sent = shop.received.find(({ method }) => method === "tools/call").params._meta;
  expect(sent.own).toBe(1);
  expect(JSON.stringify(sent)).not.toContain("admin");
});

test("the model hears only the latest contexts, cut to size, and none once their chat is deleted", async () => {
  const { run, brief, addView, db } = await viewsHost();
  const save = async (said) =>
    run("ada", "view.saveContext", {
      viewId: await addView("ada"),
      context: { content: [words(said)] },
    });
  for (let i = 0; i <= MAX_CONTEXTS; i++) await save("x".repeat(60_000));
  await expect(save("x".repeat(6_000_000))).rejects.toThrow("may hold 5 MB");

  const briefings = await brief("ada", "ada");
  expect(briefings).toHaveLength(MAX_CONTEXTS);
  expect(briefings[0].context[0].text).toMatch(/\[Cut at 50000 of 60000 characters\.\]$/);
  await new Conversations(db).delete("ada", "ada");
  expect(await db.selectFrom("views").selectAll().execute()).toEqual([]);
});

test("a tool offered on one replica is called from another, until it is withdrawn or its lease ends", async () => {
  const { run, replica, addView } = await viewsHost();
  const other = replica();
  const viewId = await addView("ada");
  const tab = new AbortController();
  const emit = ({ type, id, input }) =>
    type === "call" &&
    input.to &&
    run("ada", "question.answer", { id, answer: { result: { content: [words(input.to)] } } });
  void run("ada", "view.offer", { viewId, tools: TOOLS }, { emit, signal: tab.signal });
  await eventually(() => other.brief("ada", "ada")).toMatchObject([{ offer: { tools: TOOLS } }]);

  const [{ offer }] = await other.brief("ada", "ada");
  const { signal } = new AbortController();
  expect(await offer.call("move", { to: "e4" }, signal)).toEqual({ content: [words("e4")] });

  const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + OFFER_LEASE_MS);
  expect(await other.brief("ada", "ada")).toEqual([]);
  later.mockRestore();

  const unanswered = offer.call("move", {}, signal);
  setTimeout(() => tab.abort());
  await expect(unanswered).rejects.toThrow("closed");
  expect(await other.brief("ada", "ada")).toEqual([]);
});

test("sampling carries tools both ways, hides the model's errors, and is limited per user", async () => {
  const bodies = [];
  const model = await serve(async (request, response) => {
    const call = {
      id: "2",
      type: "function",
      function: { name: "move", arguments: '{"to":"e5"}' },
    };
    const message = { role: "assistant", tool_calls: [call] };
    const choices = [{ index: 0, message, finish_reason: "tool_calls" }];
    if (bodies.push(JSON.parse(await text(request))) > 1) response.statusCode = 401;
    response.end(JSON.stringify({ choices, error: bodies[1] && { message: "Bad key sk-1" } }));
  });
  const { run, addView } = await viewsHost({ OPENAI_BASE_URL: model.origin });
  const viewId = await addView("ada");
  const messages = [
    ...SAMPLE.messages,
    { role: "assistant", content: { type: "tool_use", id: "1", name: "move", input: {} } },
    { role: "user", content: [{ type: "tool_result", toolUseId: "1", content: [words("Done")] }] },
  ];
  const sample = () =>
    run("ada", "view.sample", { viewId, request: { ...SAMPLE, messages, tools: TOOLS } });

  expect(await sample()).toMatchObject({
    stopReason: "toolUse",
    content: [{ type: "tool_use", id: "2", name: "move", input: { to: "e5" } }],
  });
  expect(bodies[0].messages.at(-1)).toEqual({ role: "tool", tool_call_id: "1", content: "Done" });
  for (let i = 1; i < 20; i++) await expect(sample()).rejects.toThrow(/^The model gave no answer/);
  await expect(sample()).rejects.toThrow("20 times a minute");
});
