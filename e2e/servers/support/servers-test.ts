import { test as base, expect, type Page } from "@playwright/test";
import { type FixtureOptions, startFixtureServer } from "../../support/fixture-server.ts";
import { openSocket } from "../../support/socket.ts";
import { type Stack, startStack } from "../../support/stack.ts";

interface Helpers {
  /** Makes these the servers in mcp.json, and waits until each has connected or failed to. */
  configure: (servers: Record<string, object>) => Promise<void>;
  /** Starts a server that lasts for the test. */
  fixture: (options: FixtureOptions) => ReturnType<typeof startFixtureServer>;
}

/** The servers' tests share one stack, and change its mcp.json as they need. */
export const test = base.extend<Helpers, { stack: Stack }>({
  stack: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const stack = await startStack();
      await use(stack);
      await stack.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ stack }, use) => use(stack.url),
  async configure({ stack }, use) {
    const tab = await openSocket(stack.url);
    const overviews = tab.subscribe("servers.watch");
    const settled = () =>
      overviews
        .at(-1)
        ?.servers.filter(({ source, state }) => source === "file" && state !== "connecting")
        .map(({ name }) => name);
    stack.model.reset();
    stack.writeServers({});
    await expect.poll(() => overviews.at(-1)?.servers.length).toBe(1);
    await use(async (servers) => {
      stack.writeServers(servers);
      await expect.poll(settled).toEqual(Object.keys(servers));
    });
    tab.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  async fixture({}, use) {
    const started = [];
    await use(async (options) => {
      started.push(await startFixtureServer(options));
      return started.at(-1);
    });
    await Promise.all(started.map((server) => server.stop()));
  },
});

export const question = (page: Page) => page.locator("[data-question]");
export const card = (page: Page, server: string) =>
  page.getByRole("region", { name: server, exact: true });

/** Waits until the model has been told this about a call. */
export const expectTold = (stack: Stack, text: string | RegExp) =>
  expect
    .poll(
      () => stack.model.lastRequest?.messages.findLast(({ role }) => role === "tool")?.text ?? "",
    )
    .toMatch(text);
