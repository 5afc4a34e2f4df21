import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../support/find-program.ts";
import { freePort } from "../support/free-port.ts";
import { Program } from "../support/program.ts";
import { startDashboardServer } from "./support/dashboard-server.ts";
import { expectRefreshToCount, figure } from "./support/parts.ts";

const INSPECTOR = join(ROOT, "e2e/node_modules/@modelcontextprotocol/inspector");

test("the dashboard shows and refreshes in the official inspector", async ({ page }) => {
  const server = await startDashboardServer();
  const port = await freePort();
  const inspector = new Program({
    command: [process.execPath, join(INSPECTOR, "clients/launcher/build/index.js"), "--web"],
    env: {
      HOME: test.info().outputPath(),
      CLIENT_PORT: String(port),
      MCP_SANDBOX_PORT: String(await freePort()),
      MCP_APP_ORIGIN_PORT: String(await freePort()),
      MCP_AUTO_OPEN_ENABLED: "false",
      MCP_INSPECTOR_API_TOKEN: "token",
      MCP_INSPECTOR_SECRET_STORE: "memory",
    },
    ready: `http://localhost:${port}`,
  });
  try {
    await inspector.start();
    const link = {
      serverUrl: server.url,
      autoConnect: "token",
      openApp: "showDashboard",
      autoOpen: "token",
    };
    await page.goto(`http://localhost:${port}/?${new URLSearchParams(link)}`);

    const view = page.frameLocator("iframe").frameLocator("iframe");
    await expect(figure(view, "Status")).toHaveText("Healthy");
    await expect(view.locator("canvas").first()).toBeVisible();
    await expectRefreshToCount(view);
    await view.getByRole("combobox", { name: "Topic" }).selectOption("System");
    await expect(figure(view, "Memory")).toContainText("%");
  } finally {
    // Asked politely, it waits a minute for the page to let go.
    await Promise.all([inspector.stop("SIGKILL"), server.stop()]);
  }
});
