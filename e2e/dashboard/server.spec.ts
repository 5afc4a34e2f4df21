import { execFile } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, test } from "@playwright/test";
import { ROOT } from "../support/find-program.ts";
import { serve } from "../support/serve.ts";
import { type DashboardServer, startDashboardServer } from "./support/dashboard-server.ts";

const run = promisify(execFile);
const MAIN = join(ROOT, "apps/mcp-server/dist/main.js");

let server: DashboardServer;
test.beforeAll(async () => {
  server = await startDashboardServer();
});
test.afterAll(() => server.stop());

test("both tools share the view, and only one is offered to the model", async () => {
  const { tools } = await server.client.listTools();
  expect(tools).toMatchObject([
    { name: "showDashboard", _meta: { ui: { visibility: ["model", "app"] } } },
    { name: "refreshDashboardData", _meta: { ui: { visibility: ["app"] } } },
  ]);
  const { contents } = await server.client.readResource({ uri: tools[0]._meta.ui.resourceUri });
  expect(contents[0].mimeType).toBe("text/html;profile=mcp-app");
  expect(server.program.output).toBe("");
});

test("Requests grows by exactly the requests made, and /metrics agrees", async () => {
  const requests = async () => (await server.call("showDashboard")).data.cards[0].value;
  const before = await requests();
  await Promise.all([server.client.ping(), server.client.listTools()]);
  expect(await requests()).toBe(before + 3);

  const metrics = await (await fetch(new URL("/metrics", server.url))).text();
  expect(metrics).toContain(`casement_mcp_request_duration_seconds_count ${before + 4}\n`);
});

test("topics forgive case and spaces, and a caller's mistake is explained but is no fault", async () => {
  expect((await server.call("showDashboard", { topic: " Sys Tem " })).text).toMatch(/Memory: \d/);
  expect(await server.call("showDashboard", { topic: "sales" })).toMatchObject({
    isError: true,
    text: 'Unknown topic "sales". Known topics: usage, system.',
  });
  expect((await server.call("showDashboard", { range: "1y" })).text).toContain('"7d"');
  await expect(server.call("nothing")).rejects.toThrow("Unknown tool");
  expect((await server.call("showDashboard", { topic: "", range: null })).text).toContain(
    "Status: 0% failed",
  );
});

test("the health prompt completes its topic", async () => {
  const { completion } = await server.client.complete({
    ref: { type: "ref/prompt", name: "checkHealth" },
    argument: { name: "topic", value: "S" },
  });
  expect(completion.values).toEqual(["system"]);
  const { messages } = await server.client.getPrompt({ name: "checkHealth" });
  expect(messages[0].content.text).toContain("usage, system");
});

test("a broken, oversized or streaming request is refused", async () => {
  const post = (body) => fetch(server.url, { method: "POST", body });
  expect((await post("{")).status).toBe(400);
  expect((await post(JSON.stringify("x".repeat(1_000_000)))).status).toBe(413);
  expect((await fetch(server.url)).status).toBe(405);
});

// The suite's other scenarios call tools, prompts and resources that only its own fixture has.
for (const scenario of [
  "server-initialize",
  "ping",
  "logging-set-level",
  "completion-complete",
  "tools-list",
  "resources-list",
  "prompts-list",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
]) {
  test(`the conformance suite's ${scenario} passes`, async () => {
    const suite = join(ROOT, "e2e/node_modules/.bin/conformance");
    const { stdout } = await run(suite, ["server", "--url", server.url, "--scenario", scenario]);
    expect(stdout).toMatch(/Passed: (\d+)\/\1, 0 failed/);
  });
}

test("the one built file, copied elsewhere, serves the dashboard over stdio", async () => {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  copyFileSync(MAIN, join(cwd, "main.mjs"));
  const client = new Client({ name: "test", version: "1" });
  const args = ["main.mjs", "--stdio"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));

  const { contents } = await client.readResource({ uri: "ui://casement/dashboard.html" });
  expect(contents[0].text).toContain("<!doctype html>");
  const result = await client.callTool({ name: "showDashboard" });
  expect(result.content[0].text).toContain("Requests: 2 since start");
  await client.close();
});

test("over stdio the server ends with its input, and an unknown option is refused", async () => {
  const running = run(process.execPath, [MAIN, "--stdio"], { env: {} });
  running.child.stdin.end();
  expect(await running).toEqual({ stdout: "", stderr: "" });
  await expect(run(process.execPath, [MAIN, "--http"])).rejects.toThrow("Unknown option --http");
});

test("a caller who hangs up stops the query, and DASHBOARD_URL's host is the only other one served", async () => {
  const silent = await serve(() => {});
  const { url, stop } = await startDashboardServer({
    PROMETHEUS_URL: silent.url,
    PROMETHEUS_TIMEOUT: "600",
    DASHBOARD_URL: "http://mcp-server:3002/mcp",
  });
  const params = { name: "chartQuery", arguments: { query: "up" } };
  const post = (host) =>
    request(url, {
      method: "POST",
      headers: {
        host,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
    }).end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }));

  const [refusal] = await once(post("other-name:3002"), "response");
  expect(refusal.resume().statusCode).toBe(403);

  const caller = post("mcp-server:3002").on("error", () => {});
  const [, query] = await once(silent.server, "request");
  caller.destroy();
  await once(query, "close");
  await Promise.all([stop(), silent.stop()]);
});
