import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import manifest from "../../package.json" with { type: "json" };
import { expectRefreshToChangeRequests, openDashboard } from "../support/dashboard-view.ts";
import { startFixtureServer } from "../support/fixture-server.ts";
import { freshClone, scratchFolder, sh, sharedBuildCache } from "./support/checkout.ts";
import { pathWithOldNode } from "./support/old-node.ts";
import { freePorts, Terminal } from "./support/terminal.ts";

test.describe.configure({ timeout: 400_000 });

let dir: string;
test.beforeAll(() => {
  dir = scratchFolder();
});
test.afterEach(() => Terminal.closeAll());
test.afterAll(() => rmSync(dir, { recursive: true }));

function folder(name: string, files: Record<string, string> = {}) {
  mkdirSync(join(dir, name));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(dir, name, file), text);
  return join(dir, name);
}

/** Returns the installed command. The clone is removed, so that nothing can lean on it. */
async function install(name: string, specIn: (clone: string) => Promise<string>) {
  const clone = freshClone(join(dir, `${name}-clone`));
  const project = folder(name, { "package.json": "{}" });
  await sh(`npm install --prefer-offline "${await specIn(clone)}"`, project, sharedBuildCache);
  rmSync(clone, { recursive: true });
  return join(project, "node_modules/.bin/casement");
}

const appServer = (title: string) =>
  startFixtureServer({
    tools: { show: { title, _meta: { ui: { resourceUri: "ui://app" } } } },
    resources: { "ui://app": { text: "<p>Hello</p>" } },
  });

test("the tarball installs with npm, and casement runs from any folder", async ({ page }) => {
  const casement = await install("tarball", async (clone) => {
    writeFileSync(join(clone, "apps/web/.env"), "OPENAI_API_KEY=hunter2");
    await sh("pnpm install && pnpm pack --out casement.tgz", clone, sharedBuildCache);
    expect(await sh("tar -tzf casement.tgz", clone)).not.toMatch(
      /\.env|\/cache\/|\/src\/.*\.tsx?$/m,
    );
    return join(clone, "casement.tgz");
  });

  await test.step("it explains itself", async () => {
    expect(await sh(`"${casement}" --version`, dir)).toBe(manifest.version);
    expect(await sh(`"${casement}" --help`, dir)).toContain("Usage: casement [--server URL]");
    await expect(sh(`"${casement}" copy-store`, dir)).rejects.toThrow("Set DATABASE_URL");
    const old = new Terminal([casement], dir, { PATH: await pathWithOldNode(join(dir, "old")) });
    expect(await old.ended).toBe(1);
    expect(old.lines).toEqual([expect.stringMatching(/needs Node 24 or later.*nodejs.org/)]);
  });

  const servers = await Promise.all(["Listed app", "First app", "Second app"].map(appServer));
  const ports = await freePorts();
  const work = folder("my work", {
    ".env": Object.entries(ports)
      .map((pair) => pair.join("="))
      .join("\n"),
    "mcp.json": JSON.stringify({ mcpServers: { listed: { url: servers[0].url } } }),
  });
  const terminal = new Terminal(
    [casement, "--server", servers[1].url, "--server", servers[2].url],
    work,
  );
  expect(await terminal.address()).toBe(`http://localhost:${ports.WEB_PORT}`);
  await page.goto(await terminal.address());
  for (const name of ["Listed app", "First app", "Second app"]) {
    await expect(page.getByRole("main").getByRole("button", { name })).toBeVisible();
  }
  await openDashboard(page);
  await expectRefreshToChangeRequests(page);
  expect(existsSync(join(work, "data/casement.db"))).toBe(true);

  // Even when it has no chance to end the three origins, they go.
  await terminal.stop("SIGKILL");
  await Promise.all(servers.map((server) => server.stop()));
});

test("npm installs it from git, and it shows the dashboard", async ({ page }) => {
  const casement = await install("git", async (clone) => `git+file://${clone}`);
  const terminal = new Terminal([casement], folder("elsewhere"), await freePorts());
  await page.goto(await terminal.address());
  await openDashboard(page);
  await expectRefreshToChangeRequests(page);
  expect(await terminal.stop("SIGTERM")).toBe(0);
});
