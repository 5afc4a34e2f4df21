import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { button, composer, insideView, views } from "../support/chat-page.ts";
import { expectRefreshToChangeRequests, openDashboard } from "../support/dashboard-view.ts";
import { serve } from "../support/serve.ts";
import { freshClone, scratchFolder, sh, sharedBuildCache } from "./support/checkout.ts";
import { pathWithOldNode } from "./support/old-node.ts";
import { freePorts, Terminal } from "./support/terminal.ts";

// One clone goes from nothing to a production build.
test.describe.configure({ mode: "serial", timeout: 400_000 });

let dir: string;
let clone: string;
test.beforeAll(() => {
  dir = scratchFolder();
  clone = freshClone(join(dir, "casement"));
});
test.afterEach(() => Terminal.closeAll());
test.afterAll(() => rmSync(dir, { recursive: true }));

/** Saves as vim does, by replacing the file. */
function edit(path: string, from: string | RegExp, to: string) {
  const file = join(clone, path);
  const before = readFileSync(file, "utf8");
  expect(before).toMatch(from);
  writeFileSync(`${file}~`, before.replace(from, to));
  renameSync(`${file}~`, file);
}

test("./run dev sets up from an old Node with no pnpm, follows edits, and ends on Ctrl-C", async ({
  page,
}) => {
  const slow = expect.configure({ timeout: 120_000 });
  const ports = await freePorts();
  const PATH = await pathWithOldNode(join(dir, "bare"), { pnpm: false });
  const terminal = new Terminal(["./run", "dev"], clone, { ...ports, PATH });
  const url = await terminal.address();
  expect(url).toBe(`http://localhost:${ports.WEB_PORT}`);
  expect(existsSync(join(clone, "apps/web/dist")), "installing builds nothing").toBe(false);

  await test.step("the dashboard opens", async () => {
    await page.goto(url, { timeout: 120_000 });
    await openDashboard(page);
    await slow(button(insideView(views(page)), "Refresh")).toBeVisible();
    await expectRefreshToChangeRequests(page);
  });

  await test.step("an edited component shows with no restart", async () => {
    edit("apps/web/src/chat/components/message-box.tsx", "<textarea", '<textarea data-edited=""');
    await slow(composer(page)).toHaveAttribute("data-edited");
  });

  await test.step("an edited dashboard shows when it is next opened", async () => {
    edit("packages/dashboard-ui/src/view/index.html", "<body>", "<body><p>Edited view</p>");
    await page.goto(url);
    await openDashboard(page);
    await slow(insideView(views(page)).getByText("Edited view")).toBeVisible();
  });

  const printed = terminal.output.slice(terminal.output.indexOf("$ node bin/dev.js"));
  expect(printed.match(/https?:\/\/\S+/g)).toEqual([url]);
  expect(printed).not.toMatch(/Restarting|GET \/|telemetry|warn|error/i);

  await test.step("a broken server file waits for its mending, and restarts only its own origin", async () => {
    const file = "apps/sandbox/src/create-sandbox.ts";
    edit(file, '"ok"', '"edited');
    await slow.poll(() => terminal.output).toContain("Waiting for an edit.");
    edit(file, '"edited', '"edited"');
    const health = () =>
      fetch(`http://127.0.0.1:${ports.SANDBOX_PORT}/healthz`).then((r) => r.text(), String);
    await slow.poll(health).toContain("edited");
    expect(terminal.output.match(/is ready at/g)).toHaveLength(1);
  });

  await test.step("an edited file of the host restarts it", async () => {
    await page.close();
    edit("apps/web/src/ops/probes.ts", '"ok"', '"edited"');
    await slow.poll(() => fetch(`${url}/healthz`).then((r) => r.text(), String)).toBe("edited");
  });

  await test.step("a new .env applies", async () => {
    writeFileSync(join(clone, ".env"), "MCP_TOKEN=edited");
    const metrics = `http://127.0.0.1:${ports.MCP_PORT}/metrics`;
    await slow.poll(() => fetch(metrics).then((r) => r.status, String)).toBe(401);
  });

  await terminal.stop("Ctrl-C");
  await sh("rm .env && git checkout -- '*.ts' '*.tsx' '*.html'", clone);
  expect(await sh("git status --porcelain", clone), "no tool rewrites a source").toBe("");
});

test("pnpm start asks for a build, and after pnpm build shows the dashboard", async ({ page }) => {
  const early = new Terminal(["pnpm", "start"], clone);
  expect(await early.ended).toBe(1);
  expect(early.lines).toEqual(["Casement cannot start: It is not built. Run pnpm build first."]);

  expect(await sh("pnpm build 2>&1", clone, { ...sharedBuildCache, HOME: dir })).not.toMatch(
    /telemetry/i,
  );
  const terminal = new Terminal(["pnpm", "start"], clone, await freePorts());
  const url = await terminal.address();
  expect(terminal.lines).toEqual([`Casement is ready at ${url}`]);
  await page.goto(url);
  await openDashboard(page);
  await expectRefreshToChangeRequests(page);
  await terminal.stop("Ctrl-C");
});

for (const script of ["dev", "start"]) {
  test(`SIGTERM to pnpm ${script} leaves no process behind`, async () => {
    const terminal = new Terminal(["pnpm", script], clone, await freePorts());
    await terminal.address();
    await terminal.stop("SIGTERM");
  });

  test(`pnpm ${script} names a taken port, a bad setting or an old Node in one line`, async () => {
    const other = await serve((_, response) => response.end());
    const PATH = await pathWithOldNode(join(dir, `old-${script}`));
    const cases = [
      [{ SANDBOX_PORT: String(other.port) }, /Port \d+ is taken.*SANDBOX_PORT/],
      [{ LOG_LEVEL: "loud" }, /LOG_LEVEL must be one of/],
      [{ OPENAI_API: "smoke" }, /OPENAI_API must be/],
      [{ PROMETHEUS_URL: "prometheus" }, /PROMETHEUS_URL must be/],
      [{ PATH }, /needs Node 24 or later.*\.\/run/],
    ];
    for (const [env, message] of cases) {
      const terminal = new Terminal(["pnpm", script], clone, { ...(await freePorts()), ...env });
      expect(await terminal.ended, terminal.output).toBe(1);
      expect(terminal.lines).toEqual([expect.stringMatching(message)]);
    }
    await other.stop();
  });
}
