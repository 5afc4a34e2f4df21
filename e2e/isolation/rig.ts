import { randomUUID } from "node:crypto";
import { test as base, expect } from "@playwright/test";
import { startFixtureServer, textResult } from "../support/fixture-server.ts";
import { callTool } from "../support/model-script.ts";
import { startStack } from "../support/stack.ts";
import { startListener } from "./listener.ts";
import { PROBE_VIEW } from "./probe-view.ts";

/** The ways to deploy the sandbox, as the host name of `SANDBOX_URL`. */
export const SHAPES = {
  "a site for each view": "*.localhost",
  "subdomains of one site": "*.sandbox.localhost",
  "a single origin": "localhost",
};
export type Shape = keyof typeof SHAPES;

export interface Probe {
  /** Runs in the view, as source text. */
  script: (data, view: { call: (tool: string, input?: object) => Promise<unknown> }) => unknown;
  data?: unknown;
  /** `wide` declares `rig.declared`. `other` is as narrow as `plain`, on another server. */
  tool?: "plain" | "wide" | "other";
  /** Waits for a click, which gives the script a user's gesture. */
  onClick?: boolean;
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** The product, with two servers whose views run a test's scripts. */
export async function startRig(shape: Shape) {
  const declared = await startListener();
  const outcomes = new Map();
  const report = {
    _meta: { ui: { visibility: ["app"] } },
    run({ id, value = null }) {
      if (!outcomes.has(id)) outcomes.set(id, value);
      return textResult("noted");
    },
  };
  const app = (name) => ({ _meta: { ui: { resourceUri: `ui://${name}` } } });
  const csp = { connectDomains: [declared.url], frameDomains: [declared.url] };
  const server = await startFixtureServer({
    tools: {
      report,
      plain: app("plain"),
      wide: app("wide"),
      echo: {},
      forModel: { _meta: { ui: { visibility: ["model"] } } },
    },
    resources: {
      "ui://plain": { text: PROBE_VIEW },
      "ui://wide": {
        text: PROBE_VIEW,
        _meta: { ui: { csp, permissions: { clipboardWrite: {} } } },
      },
    },
  });
  const otherServer = await startFixtureServer({
    tools: { report, other: app("other"), secret: {} },
    resources: { "ui://other": { text: PROBE_VIEW } },
  });

  const stack = await startStack({
    servers: { a: { url: server.url, trust: true }, b: { url: otherServer.url, trust: true } },
    env({ WEB_PORT, SANDBOX_PORT }) {
      for (const name of ["localhost", "127.0.0.1"]) {
        csp.connectDomains.push(`http://${name}:${WEB_PORT}`, `http://${name}:${SANDBOX_PORT}`);
      }
      return { SANDBOX_URL: `http://${SHAPES[shape]}:${SANDBOX_PORT}` };
    },
  });

  /** Has the model open a view for each probe. Uses only what Playwright and Puppeteer share. */
  async function open(page, ...probes: Probe[]) {
    const inputs = probes.map(({ script, data, onClick }) => ({
      id: randomUUID(),
      script: String(script),
      data,
      onClick,
    }));
    stack.model.reply(...probes.map(({ tool = "plain" }, n) => callTool(tool, inputs[n])));
    await expect.poll(() => page.$('[aria-busy="true"][data-role]')).toBeNull();
    await (await page.waitForSelector("textarea")).focus();
    await page.keyboard.type("Go");
    await page.keyboard.press("Enter");
    return inputs.map(({ id }) => id);
  }

  /** Opens the views, clicks those that wait for it, and returns what each script gave. */
  async function run(page, ...probes: Probe[]) {
    const before = (await page.$$("section[data-view]")).length;
    const ids = await open(page, ...probes);
    for (const [n, id] of ids.entries()) {
      const reported = async () => {
        if (probes[n].onClick && !outcomes.has(id)) await clickView(page, before + n);
        return outcomes.has(id);
      };
      await expect.poll(reported, { intervals: [50], timeout: 30_000 }).toBe(true);
    }
    return ids.map((id) => outcomes.get(id));
  }

  return {
    stack,
    server,
    otherServer,
    declared,
    open,
    run,
    stop: () => Promise.all([stack, server, otherServer, declared].map((part) => part.stop())),
  };
}

async function clickView(page, index: number) {
  const view = (await page.$$("section[data-view]"))[index];
  const frame = await view?.$("iframe");
  await frame?.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await frame?.boundingBox();
  if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

/** `rigFor` starts each shape once, for all the files of a worker. */
export const test = base.extend({
  rigFor: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const rigs = new Map();
      await use(async (shape: Shape) => {
        if (!rigs.has(shape)) rigs.set(shape, await startRig(shape));
        rigs.get(shape).stack.model.reset();
        return rigs.get(shape);
      });
      await Promise.all([...rigs.values()].map((rig) => rig.stop()));
    },
    { scope: "worker" },
  ],
});
