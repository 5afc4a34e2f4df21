import { ElicitResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "@playwright/test";
import { button, converse } from "../support/chat-page.ts";
import { textResult } from "../support/fixture-server.ts";
import { untilCancelled, useApps } from "./support/apps.ts";

const visibleTo = (...visibility) => ({ _meta: { ui: { visibility } } });
let gate = Promise.withResolvers();

const tools = () => ({
  echo: { run: (input) => textResult("echoed", { structuredContent: input, _meta: { kept: 1 } }) },
  poll: visibleTo("app"),
  modelOnly: visibleTo("model"),
  nobody: visibleTo(),
  wipe: { annotations: { destructiveHint: true } },
  hang: { run: untilCancelled },
  gated: { run: () => gate.promise.then(() => textResult("through")) },
  fail: {
    run: () => Promise.reject(Object.assign(new Error("No stock"), { code: -31999, data: [1] })),
  },
  work: {
    async run(_, { _meta: { progressToken }, sendNotification }) {
      const params = { progressToken, progress: 1, total: 2, message: "Half" };
      await sendNotification({ method: "notifications/progress", params });
      await gate.promise;
      return textResult("worked");
    },
  },
  greet: {
    async run(_, { sendRequest }) {
      const requestedSchema = { type: "object", properties: { name: { type: "string" } } };
      const params = { message: "Who are you?", requestedSchema };
      const { content } = await sendRequest(
        { method: "elicitation/create", params },
        ElicitResultSchema,
      );
      return textResult(`Hello, ${content.name}`);
    },
  },
});

const world = useApps(() => ({
  shop: {
    apps: { app: {} },
    tools: tools(),
    resources: { "file:///prices.csv": { mimeType: "text/csv", text: "a,1" } },
    resourceTemplates: [{ uriTemplate: "shop://{id}", name: "item" }],
    prompts: { pitch: { get: () => ({ messages: [] }) } },
  },
  bank: {
    trust: true,
    apps: { teller: {} },
    tools: { transfer: {}, shred: { annotations: { destructiveHint: true } } },
  },
}));
test.beforeEach(() => {
  gate = Promise.withResolvers();
});

const call = (probe, name, input?) => probe.request("tools/call", { name, arguments: input });

test("a view calls and lists only its own server's tools that are visible to apps, and each call is audited", async ({
  page,
}) => {
  const probe = await world.show(page, "app");
  expect((await call(probe, "echo", { pin: "hunter2" })).result).toEqual(
    textResult("echoed", { structuredContent: { pin: "hunter2" }, _meta: { kept: 1 } }),
  );
  for (let i = 0; i < 3; i++)
    expect((await call(probe, "poll")).result).toEqual(textResult("poll ran"));
  expect(world.stack.model.requests).toHaveLength(2);

  expect((await call(probe, "modelOnly")).error.message).toContain("visibility");
  expect((await call(probe, "nobody")).error.message).toContain("visibility");
  expect((await call(probe, "transfer")).error.message).toBe("shop has no tool transfer.");
  expect((await call(probe, "fail")).error).toMatchObject({ code: -31999, data: [1] });
  expect((await probe.request("tools/call", { name: 7 })).error.code).toBe(-32602);
  expect((await probe.request("prompts/get", { name: "pitch" })).error.code).toBe(-32601);
  expect(world.servers.shop.callsTo("modelOnly")).toEqual([]);
  expect(world.servers.bank.paramsOf("tools/call")).toEqual([]);

  const names = (await probe.request("tools/list")).result.tools.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["echo", "poll", "app"]));
  expect(names.filter((name) => ["modelOnly", "nobody", "transfer"].includes(name))).toEqual([]);

  const viewId = await probe.section.getAttribute("data-view");
  const entry = { viewId, userId: "local", server: "shop", method: "tools/call" };
  expect(world.audit("view-call")).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ ...entry, tool: "echo", outcome: "ok", ms: expect.any(Number) }),
      expect.objectContaining({ ...entry, tool: "modelOnly", outcome: "forbidden" }),
    ]),
  );
  expect(world.stack.web.output).not.toMatch(/hunter2|echoed/);
});

test("resources of any scheme, the three lists and their changes pass through", async ({
  page,
}) => {
  const probe = await world.show(page, "app");
  const result = async (method, params?) => (await probe.request(method, params)).result;
  expect((await result("resources/read", { uri: "file:///prices.csv" })).contents[0].text).toBe(
    "a,1",
  );
  expect((await result("resources/list")).resources).toHaveLength(2);
  expect((await result("resources/templates/list")).resourceTemplates).toMatchObject([
    { name: "item" },
  ]);
  expect((await result("prompts/list")).prompts).toEqual([{ name: "pitch" }]);
  expect((await probe.request("resources/read", { uri: "ui://teller" })).error).toBeDefined();

  world.servers.shop.tools.added = {};
  world.servers.shop.prompts.added = { get: () => ({ messages: [] }) };
  for (const kind of ["tools", "resources", "prompts"] as const) {
    await world.servers.shop.announce(kind);
    await probe.hears(`${kind}/list_changed`);
  }
  expect((await call(probe, "added")).result).toEqual(textResult("added ran"));
});

test("progress, cancellation and a server's question travel with a view's call", async ({
  page,
}) => {
  const { shop } = world.servers;
  const probe = await world.show(page, "app");
  const working = probe.request("tools/call", { name: "work", _meta: { progressToken: "mine" } });
  expect(await probe.hears("notifications/progress")).toEqual({
    progressToken: "mine",
    progress: 1,
    total: 2,
    message: "Half",
  });
  gate.resolve();
  expect((await working).result).toEqual(textResult("worked"));

  const requestId = await probe.run((view) => {
    view.request("tools/call", { name: "hang" });
    return view.lastId;
  });
  await expect.poll(() => shop.callsTo("hang")).toHaveLength(1);
  await probe.notify("notifications/cancelled", { requestId });
  await expect.poll(() => shop.paramsOf("notifications/cancelled")).toHaveLength(1);

  const greeting = call(probe, "greet");
  await probe.section.getByRole("textbox").fill("Ada");
  await probe.section.getByRole("textbox").press("Enter");
  expect((await greeting).result).toEqual(textResult("Hello, Ada"));
  await expect(probe.section).not.toContainText("Who are you?");
});

test("only a tool that says it is destructive, on an untrusted server, asks first", async ({
  page,
}) => {
  const probe = await world.show(page, "app");
  const denied = call(probe, "wipe", { all: true });
  await expect(probe.section).toContainText('"all": true');
  await button(probe.section, "Deny").click();
  expect((await denied).error.message).toBe("The user denied this call.");
  expect(world.servers.shop.callsTo("wipe")).toEqual([]);

  const allowed = call(probe, "wipe");
  await button(probe.section, "Allow").click();
  expect((await allowed).result).toEqual(textResult("wipe ran"));
  expect((await call(await world.show(page, "teller"), "shred")).result).toEqual(
    textResult("shred ran"),
  );
});

test("32 calls run at once, 256 more wait, and the next is refused", async ({ page }) => {
  const probe = await world.show(page, "app");
  const first = await probe.run((view) => {
    view.calls = Array.from({ length: 289 }, () => view.request("tools/call", { name: "gated" }));
    return Promise.race(view.calls);
  });
  expect(first.error.message).toContain("32 calls in flight and 256 more");
  await expect.poll(() => world.servers.shop.callsTo("gated").length).toBeGreaterThanOrEqual(32);
  await probe.request("ui/set-view-state", { state: null });
  expect(world.servers.shop.callsTo("gated")).toHaveLength(32);

  gate.resolve();
  const answered = async ({ calls }) =>
    (await Promise.all(calls)).filter(({ result }) => result).length;
  expect(await probe.run(answered)).toBe(288);
});

test("a message that would unfold without end is refused, and a flooding view is stopped", async ({
  page,
}) => {
  const probe = await world.show(page, "app");
  const refused = await probe.run((view) => {
    let doubling = [];
    for (let i = 0; i < 60; i++) doubling = [doubling, doubling];
    return view.request("tools/call", { name: "echo", arguments: { doubling } });
  });
  expect(refused.error.message).toContain("32 MB");

  await probe.run((view) => {
    setInterval(() => {
      for (let i = 0; i < 100; i++)
        view.notify("notifications/message", { level: "info", data: i });
    });
  });
  await expect(await converse(page, "Are you there?")).toContainText("Done.");
  await expect(probe.section).toContainText("stopped for sending too many messages");
  await expect(probe.frame).toHaveCount(0);
});
