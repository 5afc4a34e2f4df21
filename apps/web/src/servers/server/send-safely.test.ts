import { expect, test } from "vitest";
import { MAX_MESSAGE_BYTES } from "./limits.ts";
import { fixtureServer, said } from "./testing/fixture-server.ts";
import { eventually, hostWith, testHost } from "./testing/test-host.ts";

const never = (_done) => new Promise(() => {});

test.each([404, 400])("a forgotten session (%i) is renewed, once for all calls", async (status) => {
  const { server, call } = await hostWith({ expiredStatus: status });
  server.forgetSessions();
  expect(await Promise.all([call("a"), call("b"), call("c")])).toEqual(["a", "b", "c"].map(said));
  expect([server.count("initialize"), server.count("tools/call")]).toEqual([2, 3]);
});

test("a call works as soon as a server that was down is back", async () => {
  const { server, host, call } = await hostWith();
  await server.stop();
  server.forgetSessions();
  await expect(call("echo")).rejects.toMatchObject({ code: "unavailable" });
  await eventually(host.names).toEqual([]);
  await server.start();
  expect(await call("echo")).toEqual(said("echo"));
  expect(await host.status("s")).toMatchObject({ state: "ready", error: undefined });
});

test.each([
  ["before any answer", (response) => response.destroy()],
  ["in the middle of its stream", (response) => response.write(":\n\n", () => response.destroy())],
  ["with a stream that just ends", (response) => response.end()],
])("a call that breaks off %s fails at once, and is not repeated", async (_, breakOff) => {
  const { server, call } = await hostWith({
    "tools/call": (_, { response }) => never(breakOff(response)),
  });
  await expect(call("pay")).rejects.toThrow("may have run");
  expect(server.count("tools/call")).toBe(1);
});

test("an HTTP error is not repeated, and its body is not shown", async () => {
  let calls = 0;
  const { call } = await hostWith({
    intercept: (_, response, body) =>
      body.includes("tools/call") && ++calls && response.writeHead(502).end("token=abc"),
  });
  await expect(call("pay")).rejects.toThrow(/^s: It answered with HTTP 502\. The request may/);
  expect(calls).toBe(1);
});

test("a server's own error keeps its code and data", async () => {
  const { call } = await hostWith({
    "tools/call": () => Promise.reject({ code: -32602, message: "No such city", data: [1] }),
  });
  await expect(call("weather")).rejects.toMatchObject({
    code: "upstream",
    message: expect.stringContaining("No such city"),
    data: { code: -32602, data: [1] },
  });
});

test("cancelling tells the server and closes the call's stream", async () => {
  let closed = false;
  const { server, call } = await hostWith({
    "tools/call": (_, { response }) => never(response.on("close", () => (closed = true))),
  });
  const controller = new AbortController();
  const result = call("slow", { signal: controller.signal });
  await eventually(() => server.count("tools/call")).toBe(1);
  controller.abort("stopped");
  await expect(result).rejects.toBe("stopped");
  await eventually(() => [server.count("notifications/cancelled"), closed]).toEqual([1, true]);
});

test("a redirect to another origin is named and not followed, so headers stay put", async () => {
  const elsewhere = await fixtureServer();
  const moved = await fixtureServer({
    intercept: (_, response) => response.writeHead(307, { location: elsewhere.url }).end(),
  });
  const host = await testHost({ s: { url: moved.url, headers: { "X-Key": "k" } } });
  await expect(host.connection("s")).rejects.toThrow(`Redirect to ${elsewhere.url} not followed`);
  expect(elsewhere.received).toEqual([]);
});

test("a 20 MB result arrives whole, and one past the limit is refused", async () => {
  const sizes = { big: 20e6, huge: MAX_MESSAGE_BYTES };
  const { server, call } = await hostWith({
    "tools/call": ({ name }) => said("x".repeat(sizes[name] ?? 1)),
  });
  expect((await call("big")).content[0].text).toHaveLength(20e6);
  await expect(call("huge")).rejects.toMatchObject({ code: "too-large" });
  server.intercept = (_, response, body) =>
    body.includes("huge") &&
    response.setHeader("content-type", "application/json").end(" ".repeat(sizes.huge + 1));
  await expect(call("huge")).rejects.toMatchObject({ code: "too-large" });
  expect(await call("small")).toEqual(said("x"));
});
