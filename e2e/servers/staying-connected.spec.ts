import { request as forward } from "node:http";
import { expect } from "@playwright/test";
import { startSignInService } from "../../apps/web/src/servers/server/testing/sign-in-service.ts";
import { button, converse, insideView, views } from "../support/chat-page.ts";
import { callTool } from "../support/model-script.ts";
import { serve } from "../support/serve.ts";
import { pingApp, withPingApp } from "./support/ping-app.ts";
import { card, test } from "./support/servers-test.ts";

test("a signed-in view outlasts its token, its session and the host", async ({
  page,
  stack,
  configure,
  fixture,
}) => {
  const server = await fixture(withPingApp({ board: pingApp() }));
  const service = await startSignInService();
  const gate = await serve((request, response) => {
    if (service.guard(request, response)) return;
    const { method, headers } = request;
    const passed = forward(server.url, { method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(passed.on("error", () => response.destroy()));
  });
  await configure({ boards: { url: `${gate.url}/mcp`, trust: true } });
  const frames = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(payload)),
  );

  await page.goto("/");
  await expect(page.getByText("boards needs you to sign in")).toBeVisible();
  await button(page, "Sign in").click();
  await expect(card(page, "boards")).toContainText("Connected");
  await page.goto("/");
  stack.model.reply(callTool("board"));
  await converse(page, "Show the board");
  const view = insideView(views(page));
  async function ping(count: number) {
    await expect(view.locator("#input")).toHaveText("{}");
    await button(view, "Ping").click();
    await expect(view.locator("output")).toHaveText(`Pong ${count}`);
  }

  service.expireAccessTokens();
  await ping(1);
  server.forgetSessions();
  await ping(2);
  service.expireAccessTokens();
  await stack.web.restart();
  await ping(3);
  expect(server.callsTo("board")).toHaveLength(1);
  for (const token of service.issued) expect(frames.join() + stack.web.output).not.toContain(token);

  await page.goto("/servers");
  await button(page, "Sign out").click();
  await expect(card(page, "boards")).toContainText("Needs sign-in");
  await Promise.all([gate.stop(), service.stop()]);
});

test("the chat and the other servers work while one is down and one never answers", async ({
  page,
  stack,
  configure,
  fixture,
}) => {
  const [good, gone] = [await fixture({ tools: { works: {} } }), await fixture({})];
  const silent = await serve(() => {});
  await gone.stop();
  const servers = { good: { url: good.url, trust: true }, gone: { url: gone.url } };
  await configure(servers);
  stack.writeServers({ ...servers, silent: { url: silent.url } });
  await page.goto("/");
  await expect(page.getByText("gone is not connected")).toBeVisible();
  await expect(page.getByText("Connecting to silent")).toBeVisible();
  stack.model.reply(callTool("works"));
  await converse(page, "Try it");
  expect(good.callsTo("works")).toHaveLength(1);
  await silent.stop();
});
