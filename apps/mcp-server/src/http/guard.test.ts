import { Hono } from "hono";
import { expect, test } from "vitest";
import { guard } from "./guard.ts";

const local = { remoteAddress: "127.0.0.1", localAddress: "127.0.0.1" };

async function statusOf(headers, options = {}, socket = local) {
  const app = new Hono()
    .use(guard({ hostname: "mcp-server", localOnly: false, ...options }))
    .get("/", (context) => context.text("ok"));
  const incoming = { headers: { host: "localhost:3002", ...headers }, socket };
  return (await app.request("/", {}, { incoming })).status;
}

test.each([
  [{ host: "127.0.0.1:3002" }, 200],
  [{ host: "[::1]:3002" }, 200],
  [{ host: "MCP-Server:3002" }, 200],
  [{ host: "evil.example" }, 403],
  [{ host: "localhost.evil.example" }, 403],
  [{ host: "a b" }, 403],
  [{ host: undefined }, 403],
  [{ origin: "http://localhost:3002" }, 200],
  [{ origin: "http://evil.example" }, 403],
  [{ origin: "http://view.localhost:3001" }, 403],
  [{ origin: "null" }, 403],
])("%o gets %i", async (headers, status) => {
  expect(await statusOf(headers)).toBe(status);
});

test.each([
  ["Bearer secret", 200],
  ["bearer secret", 200],
  ["Bearer secre", 401],
  ["Basic secret", 401],
  [undefined, 401],
])("with a token set, the authorization %s gets %i", async (authorization, status) => {
  expect(await statusOf({ authorization }, { token: "secret" })).toBe(status);
});

test("another machine is refused while only this one is served, whatever Host it sends", async () => {
  const from = (remoteAddress) => ({ remoteAddress, localAddress: "192.0.2.1" });
  expect(await statusOf({}, { localOnly: true }, from("192.0.2.9"))).toBe(403);
  expect(await statusOf({}, { localOnly: true }, from("192.0.2.1"))).toBe(200);
  expect(await statusOf({}, { localOnly: false }, from("192.0.2.9"))).toBe(200);
});
