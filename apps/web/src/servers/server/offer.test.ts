import { expect, test } from "vitest";
import { fixtureServer, serve, tool } from "./testing/fixture-server.ts";
import { modernHandler } from "./testing/modern-server.ts";
import { eventually, hostWith, testHost } from "./testing/test-host.ts";

test("every page is read, and a cursor that goes in a circle ends the list", async () => {
  const { host } = await hostWith({
    "tools/list": ({ cursor = "0" } = {}) => ({
      tools: [tool(`page${cursor}`)],
      nextCursor: String(Math.min(Number(cursor) + 1, 2)),
    }),
  });
  expect(await host.names()).toEqual(["page0", "page1", "page2"]);
});

test("an endless list is refused", async () => {
  const tools = Array.from({ length: 4000 }, (_, n) => tool(`t${n}`));
  const server = await fixtureServer({
    "tools/list": ({ cursor = "" }) => ({ tools, nextCursor: `${cursor}+` }),
  });
  const host = await testHost({ s: { url: server.url } });
  await expect(host.connection("s")).rejects.toThrow("past the limit of 10000 items");
});

test("a malformed tool is named, and hides neither the rest nor the prompts", async () => {
  const { host } = await hostWith({
    tools: [{ name: "bad", inputSchema: 5 }, null, tool("good", { description: null })],
    prompts: [{ name: 5 }, { name: "fine" }],
  });
  expect(await host.names()).toEqual(["good"]);
  expect(await host.status("s")).toMatchObject({
    faults: [
      expect.stringMatching(/^bad is left out: inputSchema/),
      expect.stringMatching(/^Tool 2/),
    ],
    prompts: [{ name: "fine" }],
  });
});

test("a 2026-07-28 server's changes are followed, past a malformed tool", async () => {
  let extra = "";
  const { listener, notify } = modernHandler(async (response) => {
    if (!response.headers.get("content-type")?.includes("json")) return response;
    return Response.json(
      JSON.parse((await response.text()).replace('"tools":[', `$&${extra}`)),
      response,
    );
  });
  const host = await testHost({ s: { url: (await serve(listener)).origin } });
  await eventually(host.names).toEqual(["greet"]);
  extra = `{"name":"bad"},${JSON.stringify(tool("new"))},`;
  notify.toolsChanged();
  await eventually(host.names).toEqual(["new", "greet"]);
});

test("a server that ignores the newer greeting, or cuts its stream of changes, stays usable", async () => {
  let subscriptions = 0;
  const deaf = await fixtureServer({
    intercept: (_, __, body) => body.includes("server/discover"),
  });
  const { listener } = modernHandler(async (response) => {
    if (!response.headers.get("content-type")?.includes("event-stream")) return response;
    subscriptions++;
    return new Response((await response.body.getReader().read()).value, response);
  });
  const host = await testHost({
    deaf: { url: deaf.url },
    cut: { url: (await serve(listener)).origin },
  });
  const { link } = await host.connection("cut");
  const { session } = link;
  await eventually(host.names).toEqual(["echo", "greet"]);
  await eventually(() => subscriptions).toBeGreaterThan(1);
  expect(link.session).toBe(session);
});

test("listeners hear of changed lists, across a renewed session", async () => {
  const { server, connection, call } = await hostWith();
  const heard = [];
  connection.onListChanged((kind) => heard.push(kind), new AbortController().signal);
  server.notify("notifications/resources/list_changed");
  await eventually(() => heard).toEqual(["resources"]);

  Object.assign(server, { tools: [tool("new")], prompts: [{ name: "new" }] });
  server.forgetSessions();
  await call("new");
  expect(heard).toEqual(["resources", "tools", "prompts"]);
  expect([...connection.tools.keys()]).toEqual(["new"]);
});
