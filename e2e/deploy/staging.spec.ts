import { once } from "node:events";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { createFirstAdminIn, signInOn } from "../accounts/people.ts";
import { converse, insideView, views } from "../support/chat-page.ts";
import { chromiumOptions } from "../support/chromium.ts";
import { expectRefreshToChangeRequests, openDashboard } from "../support/dashboard-view.ts";
import { freePort } from "../support/free-port.ts";
import { callTool, say } from "../support/model-script.ts";
import { ScriptedModel } from "../support/scripted-model.ts";
import { freshClone, scratchFolder, sh } from "./support/checkout.ts";
import { Compose, composeConfig } from "./support/compose.ts";
import { buildImages, type Image } from "./support/dockerfile.ts";
import { freePorts } from "./support/terminal.ts";

// One installation starts on localhost, and then moves behind Caddy.
test.describe.configure({ mode: "serial" });
test.use({
  ignoreHTTPSErrors: true,
  launchOptions: { ...chromiumOptions, args: ["--host-resolver-rules=MAP *.test 127.0.0.1"] },
});

let dir: string;
let project: string;
let images: Record<string, Image>;
let compose: Compose;
let model: ScriptedModel;
let dotEnv: Record<string, string>;
let tlsPort: number;
let conversation: string;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  dir = scratchFolder();
  project = freshClone(join(dir, "casement"));
  // A real build, since a cached one would not notice a file that pruning left out.
  const { dockerfile } = composeConfig(project).services.web.build;
  images = await buildImages(project, dockerfile, join(dir, "images"));
  compose = new Compose(dir, images);
  model = await ScriptedModel.start();
  dotEnv = await freePorts();
  tlsPort = await freePort();
});

test.afterAll(async () => {
  await Promise.all([compose?.down(), model?.stop()]);
  rmSync(dir, { recursive: true });
});

/** Through Caddy, trusting only this authority. */
async function request(servername: string, path: string, ca: Buffer) {
  const headers = { host: `${servername}:${tlsPort}` };
  const options = { host: "127.0.0.1", port: tlsPort, agent: false, servername, path, headers, ca };
  const [response] = await once(get(options), "response");
  return response.resume();
}

async function expectHealthyOverTls(ca: Buffer) {
  for (const name of ["chat.casement.test", "any.views.test"]) {
    expect((await request(name, "/healthz", ca)).statusCode).toBe(200);
  }
}

const rootCertificate = () =>
  readFileSync(compose.volume("caddy", "caddy/pki/authorities/local/root.crt"));

test("the images are small, and none runs as root", async () => {
  for (const [name, megabytes] of Object.entries({ web: 200, sandbox: 2, "mcp-server": 5 })) {
    expect(images[name].user).toBe("node");
    const kilobytes = Number.parseInt(await sh("du -sk", images[name].root), 10);
    expect(kilobytes / 1024, name).toBeLessThan(megabytes);
  }
});

test("on localhost, the first admin signs up from the log and sees the dashboard", async ({
  page,
}) => {
  await compose.up(composeConfig(project, dotEnv));
  await createFirstAdminIn(page, compose.programs.web);
  await expect(page).toHaveURL(`http://localhost:${dotEnv.WEB_PORT}/`);
  await openDashboard(page);
  await expectRefreshToChangeRequests(page);
  await expect(page).toHaveURL(/\/c\/\w+$/);
  conversation = new URL(page.url()).pathname;
});

test("the stores demand their generated passwords, and no log shows a secret", async () => {
  const { PATH } = compose.programs.valkey.options.env;
  expect(await sh(`valkey-cli -p ${compose.ports[6379]} ping`, dir, { PATH })).toContain("NOAUTH");
  const psql = `psql -w postgres://casement@127.0.0.1:${compose.ports[5432]}/casement`;
  await expect(sh(psql, dir, { PATH })).rejects.toThrow("no password supplied");
  for (const { output } of Object.values(compose.programs))
    expect(output).not.toMatch(/\b[\da-f]{64}\b/);
});

test("Prometheus scrapes the host and the dashboard server with their tokens", async () => {
  async function jobsUp() {
    const response = await fetch(
      `http://127.0.0.1:${compose.ports[9090]}/api/v1/query?query=up==1`,
    );
    return (await response.json()).data.result.map(({ metric }) => metric.job).sort();
  }
  await expect.poll(jobsUp, { timeout: 60_000, intervals: [250] }).toEqual(["mcp-server", "web"]);
});

test("behind Caddy, the same person signs in, and views run on a wildcard origin over TLS", async ({
  page,
}) => {
  const url = `https://chat.casement.test:${tlsPort}`;
  Object.assign(dotEnv, {
    COMPOSE_PROFILES: "tls",
    WEB_URL: `${url}/`,
    SANDBOX_URL: `https://*.views.test:${tlsPort}/`,
    OPENAI_BASE_URL: model.url,
  });
  await compose.down(["web", "sandbox"]);
  await compose.up(composeConfig(project, dotEnv));

  // Caddy issues its certificates just after it starts.
  await expect(() => expectHealthyOverTls(rootCertificate())).toPass();

  await page.goto(url + conversation);
  await signInOn(page);
  await expectRefreshToChangeRequests(page);
  const proxy = await views(page).locator("iframe").getAttribute("src");
  expect(new URL(proxy).origin).toMatch(new RegExp(`^https://\\w+\\.views\\.test:${tlsPort}$`));
  const cookies = await page.context().cookies();
  expect(cookies.length).toBeGreaterThan(0);
  for (const cookie of cookies)
    expect(cookie).toMatchObject({ secure: true, domain: "chat.casement.test" });

  model.reply(callTool("showDashboard", { topic: "services" }));
  model.reply(say("All up."));
  await expect(await converse(page, "How are the services?")).toContainText("All up.");
  const card = insideView(views(page).last()).getByRole("group", { name: "Targets up" });
  await expect(card).toContainText(/\d%/);
});

test("a stdio server in deploy/config/mcp.json starts inside the web container", async ({
  page,
}) => {
  cpSync(join(images["mcp-server"].root, "app"), join(project, "deploy/config/app"), {
    recursive: true,
  });
  const inside = { command: "node", args: ["app/apps/mcp-server/dist/main.js", "--stdio"] };
  writeFileSync(
    join(project, "deploy/config/mcp.json"),
    JSON.stringify({ mcpServers: { inside } }),
  );
  await page.goto(dotEnv.WEB_URL);
  await signInOn(page);
  await expect(
    page
      .getByRole("main")
      .getByRole("button", { name: /inside/ })
      .first(),
  ).toBeVisible();
});

test("Caddy hides /metrics, redirects plain HTTP, and puts a policy on its own sandbox errors", async () => {
  expect((await request("chat.casement.test", "/metrics", rootCertificate())).statusCode).toBe(404);
  const plain = `curl -sI -H "Host: chat.casement.test" http://127.0.0.1:${compose.ports[80]}/c/1`;
  expect(await sh(plain, dir)).toMatch(/^location: https:\/\/chat.casement.test\S*\/c\/1/im);

  await compose.down(["sandbox"]);
  const { statusCode, headers } = await request("any.views.test", "/", rootCertificate());
  expect(statusCode).toBe(502);
  expect(headers["content-security-policy"]).toBe(
    "default-src 'none'; sandbox; frame-ancestors 'none'",
  );
});

test("Caddy serves the operator's own certificates from deploy/certs", async () => {
  // They come from an authority that the next Caddy knows nothing of.
  const ca = rootCertificate();
  const names = { web: "chat.casement.test", sandbox: "wildcard_.views.test" };
  for (const [file, name] of Object.entries(names)) {
    for (const type of ["crt", "key"]) {
      const issued = compose.volume("caddy", "caddy/certificates/local", name, `${name}.${type}`);
      cpSync(issued, join(project, "deploy/certs", `${file}.${type}`));
    }
  }
  await compose.down(["caddy"]);
  rmSync(compose.volume("caddy"), { recursive: true });
  await compose.up(
    composeConfig(project, { ...dotEnv, WEB_CERTIFICATE: "files", SANDBOX_CERTIFICATE: "files" }),
  );
  await expectHealthyOverTls(ca);
});
