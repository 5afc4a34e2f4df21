import { expect, type Page, test } from "@playwright/test";
import { button, composer, views } from "../../support/chat-page.ts";
import {
  type FixtureOptions,
  type FixtureServer,
  type FixtureTool,
  startFixtureServer,
} from "../../support/fixture-server.ts";
import { callTool } from "../../support/model-script.ts";
import { type Stack, type StackOptions, startStack } from "../../support/stack.ts";
import { Probe, probeHtml } from "./probe.ts";

interface App {
  html?: string;
  /** The resource's `_meta.ui`. */
  ui?: object;
  /** Replaces fields of the resource; `null` leaves it out. */
  resource?: object | null;
  tool?: FixtureTool;
}

export interface AppServer extends FixtureOptions {
  /** Each becomes a read-only tool, so that nothing is asked, and a resource `ui://NAME`. */
  apps: Record<string, App>;
  trust?: boolean;
}

function fixtureOptions({ apps, tools = {}, resources = {}, ...rest }: AppServer) {
  for (const [name, { html = probeHtml(), ui, resource, tool }] of Object.entries(apps)) {
    const resourceUri = `ui://${name}`;
    tools[name] = { _meta: { ui: { resourceUri } }, annotations: { readOnlyHint: true }, ...tool };
    if (resource !== null)
      resources[resourceUri] = { text: html, _meta: ui && { ui }, ...resource };
  }
  return { ...rest, tools, resources };
}

/** One stack, with these servers, for all the tests of a file. */
export function useApps(
  define: () => Record<string, AppServer> | Promise<Record<string, AppServer>>,
  options: StackOptions = {},
) {
  const world = {
    stack: undefined as Stack,
    servers: {} as Record<string, FixtureServer>,

    async open(page: Page) {
      await page.goto(world.stack.url);
    },

    /** Has the model do `actions`, in the open conversation or a new one. Returns the next view. */
    async ask(page: Page, ...actions) {
      if (page.url() === "about:blank") await world.open(page);
      const index = await views(page).count();
      await expect(button(page, "Send")).toBeVisible();
      world.stack.model.reply(...actions);
      await composer(page).fill("Show it");
      await button(page, "Send").click();
      return Probe.on(page, index);
    },

    /** Shows a probe, and waits until it has its result and the turn is over. */
    async show(page: Page, app: string, input = {}) {
      const probe = await world.ask(page, callTool(app, input));
      await probe.hears("tool-result");
      await expect(button(page, "Send")).toBeVisible();
      return probe;
    },

    /** The host's log lines of one audit kind. */
    audit: (kind: string) => world.stack.web.logs.filter(({ audit }) => audit === kind),
  };

  test.beforeAll(async () => {
    const servers = {};
    for (const [name, server] of Object.entries(await define())) {
      world.servers[name] = await startFixtureServer(fixtureOptions(server));
      servers[name] = { url: world.servers[name].url, trust: server.trust ?? false };
    }
    world.stack = await startStack({ servers, ...options });
  });
  test.beforeEach(() => {
    world.stack.model.reset();
    for (const server of Object.values(world.servers)) server.received.length = 0;
  });
  test.afterAll(async () => {
    await world.stack?.stop();
    await Promise.all(Object.values(world.servers).map((server) => server.stop()));
  });
  return world;
}

/** Never answers, until the host cancels the call. */
export const untilCancelled = (_input, { signal }) =>
  new Promise((resolve) => signal.addEventListener("abort", () => resolve({ content: [] })));
