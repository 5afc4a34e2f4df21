import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "@playwright/test";
import { callTool, say } from "../support/model-script.ts";
import { openSocket } from "../support/socket.ts";
import { type Stack, startStack } from "../support/stack.ts";
import { talk } from "../support/talk.ts";

let stack: Stack;
test.beforeAll(async () => {
  stack = await startStack();
});
test.afterAll(() => stack.stop());

async function getAs(host: string, path: string) {
  const [response] = await once(
    get(`http://127.0.0.1:${stack.env.WEB_PORT}${path}`, { headers: { host } }),
    "response",
  );
  return response.resume();
}

test("the socket refuses other origins and other Host headers", async () => {
  const view = `http://abc.localhost:${stack.env.SANDBOX_PORT}`;
  for (const headers of [
    { origin: view },
    { origin: "null" },
    { origin: "" },
    { host: "rebound.example" },
  ]) {
    await expect(openSocket(stack.url, headers)).rejects.toThrow("403");
  }
});

test("pages and the API answer only under the host's own name", async () => {
  expect((await getAs("rebound.example", "/")).statusCode).toBe(403);
  expect((await getAs("rebound.example", "/api/conversations/a/export.json")).statusCode).toBe(403);
  expect((await getAs("web:3000", "/healthz")).statusCode).toBe(200);
  const alias = await getAs(`127.0.0.1:${stack.env.WEB_PORT}`, "/c/abc");
  expect([alias.statusCode, alias.headers.location]).toEqual([307, `${stack.url}/c/abc`]);

  const post = await fetch(`${stack.url}/api/anything`, {
    method: "POST",
    headers: { origin: "http://a.localhost" },
  });
  expect(post.status).toBe(403);
});

test("bad calls get an error that names the cause, and the socket lives on", async () => {
  const chat = await talk(stack.url);
  const file = (mediaType: string, url: string) => ({ parts: [{ type: "file", mediaType, url }] });
  await expect(chat.call("constructor")).rejects.toThrow("There is no method constructor.");
  await expect(chat.call("conversation.get", { id: 7 })).rejects.toThrow(/^id: .*string/);
  await expect(chat.start("  ")).rejects.toThrow("A message cannot be empty.");
  await expect(chat.start("x".repeat(1_000_001))).rejects.toThrow("may hold 1,000,000 characters");
  await expect(chat.start("Hi", file("image/png", `${stack.url}/healthz`))).rejects.toThrow(
    "data URL",
  );
  await expect(chat.start("Hi", file("image/svg+xml", "data:;base64,"))).rejects.toThrow(
    "PNG, JPEG",
  );
  await expect(
    chat.start("Hi", file("image/png", `data:;base64,${"A".repeat(14_000_000)}`)),
  ).rejects.toThrow("10 MB");
  expect((await chat.say("Hi")).outcome).toBe("done");

  chat.socket.send("not JSON");
  expect((await once(chat.socket, "close"))[0]).toBe(1007);
});

test("an export holds the whole conversation, and its title stays text", async () => {
  stack.model.reply(callTool("showDashboard")).reply(say("```js\n1\n```"));
  const chat = await talk(stack.url);
  await chat.say('大阪 "<b>"\r\nSet-Cookie: a=1');
  const exported = (format: string) =>
    fetch(`${stack.url}/api/conversations/${chat.id}/export.${format}`);

  const json = await exported("json");
  expect(json.headers.get("content-disposition")).toContain(encodeURIComponent("大阪"));
  expect(json.headers.has("set-cookie")).toBe(false);
  expect(await json.json()).toMatchObject({
    messages: [{ role: "user" }, { role: "assistant" }],
    calls: [{ tool: { name: "showDashboard" }, result: { structuredContent: {} } }],
  });
  const markdown = await (await exported("md")).text();
  expect(markdown).toMatch(/^# 大阪 "\\<b\\>" Set-Cookie: a=1\n\n## User\n/);
  expect(markdown).toContain("**Tool:** showDashboard (dashboard)");
  expect((await fetch(`${stack.url}/api/conversations/none/export.md`)).status).toBe(404);
});
