import { expect, onTestFinished, test, vi } from "vitest";
import { IDLE_MS } from "./limits.ts";
import { fixtureServer, said, serve, tool } from "./testing/fixture-server.ts";
import { eventually, testHost } from "./testing/test-host.ts";

const ann = { id: "ann", isAdmin: false };

test("a call is one request on a kept session, with the entry's headers", async () => {
  const server = await fixtureServer({ instructions: "Be brief." });
  const entry = { url: server.url, headers: { "X-Key": "k" } };
  const host = await testHost({ one: entry });
  await host.connection("one");
  await eventually(server.listeners).toBe(1);
  const catalog = await host.catalog();
  const [hello] = server.received.splice(0);

  expect(await host.call("one", "echo")).toEqual(said("echo"));
  expect(await host.catalog()).toBe(catalog);
  expect(server.received).toMatchObject([{ method: "tools/call", headers: { "x-key": "k" } }]);
  expect(catalog.instructions).toEqual([{ server: "one", text: "Be brief." }]);
  expect(hello.params.capabilities.extensions).toEqual({
    "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] },
  });
});

test.each(["2024-11-05", "2025-03-26", "2025-06-18"])("a %s server works", async (version) => {
  const host = await testHost({ old: { url: (await fixtureServer({ version })).url } });
  expect(await host.call("old", "echo")).toEqual(said("echo"));
  expect(await host.status("old")).toMatchObject({ state: "ready", protocol: version });
});

test("a server that is down or silent holds up one catalog, and no other server", async () => {
  const [good, down] = [await fixtureServer(), await fixtureServer({ tools: [tool("late")] })];
  const silent = await serve(() => {});
  await down.stop();
  const host = await testHost({
    silent: { url: silent.origin },
    down: { url: down.url },
    good: { url: good.url },
  });
  await host.connection("good");
  expect(await host.names()).toEqual(["echo"]);

  const nextTick = new Promise((resolve) => setImmediate(resolve, "waited"));
  expect(await Promise.race([host.names(), nextTick])).toEqual(["echo"]);
  await expect(host.connection("down")).rejects.toThrow("down: Nothing is listening");
  expect(await host.status("down")).toMatchObject({ state: "down" });

  await down.start();
  await eventually(host.names).toEqual(["late", "echo"]);
});

test("the first catalog waits for a bundled server that starts late", async () => {
  const server = await fixtureServer();
  await server.stop();
  const host = await testHost("{}", { dashboard: { url: server.url, token: "bundled-token" } });
  const names = host.names();
  await eventually(() => host.status("dashboard")).toHaveProperty("error");
  await server.start();
  expect(await names).toEqual(["echo"]);
  expect(server.received[0].headers.authorization).toBe("Bearer bundled-token");
  expect(await host.status("dashboard")).toMatchObject({ trusted: true, error: undefined });
  expect(host.logged).toEqual([]);
});

test("edits apply without a restart, and an unreadable file changes nothing", async () => {
  const [one, two] = [await fixtureServer(), await fixtureServer({ tools: [tool("second")] })];
  const host = await testHost({ one: { url: one.url } });
  const kept = await host.connection("one");

  host.write({ one: { url: one.url }, two: { url: two.url }, bad: { url: "nowhere" } });
  await eventually(host.names).toEqual(["echo", "second"]);
  expect(await host.connection("one")).toBe(kept);
  await expect(host.connection("bad")).rejects.toThrow('"url": must start with http');

  host.write('{"mcpServers": {');
  await eventually(async () => (await host.overview()).configFault).toMatch(/line 1, column 17/);
  expect(await host.names()).toEqual(["echo", "second"]);

  host.write({ two: { url: two.url } });
  await eventually(host.names).toEqual(["second"]);
  await expect(host.connection("one")).rejects.toMatchObject({ code: "not-found" });
  await eventually(() => one.received.at(-1).verb).toBe("DELETE");
});

test("two servers with the same long dotted name are both callable, under lasting names", async () => {
  const long = "com.example.tools.".padEnd(60, "x");
  const tools = [tool(long), tool("search")];
  const a = await fixtureServer({ tools, "tools/call": () => said("a") });
  const b = await fixtureServer({ tools, "tools/call": () => said("b") });
  const entries = { a: { url: a.url }, b: { url: b.url } };
  await a.stop();
  const host = await testHost(entries);
  await host.connection("b");
  await a.start();
  await host.connection("a");

  const names = await host.names();
  expect(new Set(names).size).toBe(4);
  for (const name of names) expect(name).toMatch(/^[\w-]{1,64}$/);
  expect(names[3]).toBe("search");
  for (const { server, definition } of (await host.catalog()).tools) {
    expect(await host.call(server, definition.name)).toEqual(said(server));
  }

  await b.stop();
  const restarted = await testHost(entries, { db: host.db });
  await eventually(restarted.names).toEqual(names.slice(0, 2));
});

test("a grant is one user's, can be revoked, and lapses when the tool changes", async () => {
  const reads = tool("read", { annotations: { readOnlyHint: true } });
  const server = await fixtureServer({ tools: [tool("write"), reads] });
  const host = await testHost({ s: { url: server.url }, t: { url: server.url, trust: true } });
  const find = async (name, from = "s") => (await host.connection(from)).tools.get(name);
  const asks = async (name, from) => host.servers.needsApproval("local", await find(name, from));
  expect([await asks("write"), await asks("read"), await asks("write", "t")]).toEqual([
    true,
    false,
    false,
  ]);

  await host.servers.alwaysAllow("local", await find("write"));
  expect(await asks("write")).toBe(false);
  expect(await host.servers.needsApproval("ann", await find("write"))).toBe(true);
  await host.run("servers.revoke", { server: "s", tool: "write" });
  expect(await asks("write")).toBe(true);

  await host.servers.alwaysAllow("local", await find("write"));
  server.tools = [tool("write", { description: "Now it also deletes." })];
  await eventually(server.listeners).toBe(4);
  server.notify("notifications/tools/list_changed");
  await eventually(() => asks("write")).toBe(true);
});

test("switches are one user's, and reach their other replicas", async () => {
  const server = await fixtureServer({ tools: [tool("one"), tool("two")] });
  const entries = { s: { url: server.url } };
  const host = await testHost(entries);
  const replica = await testHost(entries, { db: host.db, bus: host.bus });
  const [connection] = await Promise.all([host.connection("s"), replica.connection("s")]);

  await host.run("servers.switch", { server: "s", tool: "one", on: false });
  expect(await host.names()).toEqual(["two"]);
  await expect(host.call("s", "one")).rejects.toMatchObject({ code: "forbidden" });
  await eventually(replica.names).toEqual(["two"]);

  await host.run("servers.switch", { server: "s", on: false });
  await eventually(replica.names).toEqual([]);
  const stale = connection.callTool({ name: "two" }, { signal: new AbortController().signal });
  await expect(stale).rejects.toThrow("switched off");
  await eventually(host.as(ann).names).toEqual(["one", "two"]);
  expect(server.count("tools/call")).toBe(0);
});

test("only an admin adds or removes a server, only by URL, and it is never trusted", async () => {
  const server = await fixtureServer();
  const host = await testHost({});
  const replica = await testHost({}, { db: host.db, bus: host.bus });
  const added = { name: "s", url: server.url, trust: true, command: "true" };
  await expect(host.as(ann).run("servers.add", added)).rejects.toThrow("Only an admin");
  await expect(host.run("servers.add", { ...added, url: "file:///x" })).rejects.toThrow("http://");
  await expect(host.run("servers.add", { ...added, name: "dashboard" })).rejects.toThrow("already");

  await host.run("servers.add", added);
  await eventually(replica.as(ann).names).toEqual(["echo"]);
  expect(await host.status("s")).toMatchObject({ trusted: false, source: "browser" });

  await expect(host.as(ann).run("servers.remove", { server: "s" })).rejects.toThrow("an admin");
  await expect(host.run("servers.remove", { server: "dashboard" })).rejects.toThrow("added here");
  await host.run("servers.remove", { server: "s" });
  await eventually(replica.as(ann).names).toEqual([]);
});

test("an account's unused connection closes, keeps its tools, and wakes for a call", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });
  onTestFinished(() => vi.useRealTimers());
  const server = await fixtureServer();
  const host = await testHost({ s: { url: server.url } });
  const [mine, hers] = [await host.connection("s"), await host.as(ann).connection("s")];

  vi.advanceTimersByTime(2 * IDLE_MS);
  expect([mine.link.state, hers.link.state]).toEqual(["ready", "idle"]);
  expect([...hers.tools.keys()]).toEqual(["echo"]);
  expect(await host.as(ann).call("s", "echo")).toEqual(said("echo"));
});
