import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { ROOT } from "../../support/find-program.ts";
import type { Stack } from "../../support/stack.ts";
import { interleave, type Measure, timed } from "../measure.ts";
import { startCasement } from "../rig/hosts.ts";
import { inNewTab, type } from "../rig/tab.ts";

export const firstLoad: Measure = async ({ browser, cleanup }) => {
  const { url } = await startCasement(cleanup);
  return inNewTab(browser, async (page) => {
    const scripts: Response[] = [];
    page.on("response", (response) => {
      if (response.request().resourceType() === "script") scripts.push(response);
    });
    const html = await (await page.goto(url))?.text();
    await type(page, "Hello");

    let [named, later] = [0, 0];
    for (const script of scripts) {
      const kilobytes = gzipSync(await script.body()).length / 1000;
      if (html?.includes(new URL(script.url()).pathname)) named += kilobytes;
      else later += kilobytes;
    }
    return [
      { label: "Gzipped script in the first load", unit: "kB", samples: [named], limit: 250 },
      { label: "More, fetched ahead once the page works", unit: "kB", samples: [later] },
    ];
  });
};

/** From `pnpm start` until the chat's page and the other two origins have answered. */
async function timeStart({ url, dir, env }: Stack): Promise<number> {
  const files = { DATA_DIR: `${dir}/data`, MCP_CONFIG: `${dir}/mcp.json` };
  const others = [env.SANDBOX_PORT, env.MCP_PORT].map((port) => `http://127.0.0.1:${port}/healthz`);
  const pnpm = spawn("pnpm", ["start"], { cwd: ROOT, env: { ...process.env, ...env, ...files } });
  const closed = once(pnpm, "close");
  try {
    return await timed(async () => {
      for (const address of [url, ...others]) {
        while (!(await fetch(address).catch(() => undefined))?.ok) {
          if (pnpm.exitCode !== null) throw new Error(`pnpm start failed: ${pnpm.stderr.read()}`);
          await sleep(20);
        }
      }
    });
  } finally {
    pnpm.kill();
    await closed;
  }
}

export const start: Measure = async ({ cleanup }) => {
  // For its ports, its settings and a store that has been opened before.
  const stack = await startCasement(cleanup);
  await Promise.all([stack.web, stack.sandbox, stack.dashboard].map((origin) => origin.stop()));
  const series = await interleave([stack], { rounds: 5, warmUps: 0 }, timeStart);
  const label = "`pnpm start` until the page and the other origins answer";
  return series.map(({ samples }) => ({ label, unit: "ms", samples, limit: 2000 }));
};
