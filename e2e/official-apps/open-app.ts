import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { converse, insideView, views } from "../support/chat-page.ts";
import { callTool, say } from "../support/model-script.ts";
import type { Stack } from "../support/stack.ts";

/** The mcp.json entry for a published example, unchanged. Over HTTP it would listen everywhere. */
export function officialServer(name: string, ...args: string[]) {
  const folder = join(import.meta.dirname, `../node_modules/@modelcontextprotocol/server-${name}`);
  const program = join(folder, "dist/index.js");
  return { command: process.execPath, args: [program, "--stdio", ...args], trust: true };
}

/** Has the model call a tool, under whichever name the host gave it, and returns its answer. */
export function askFor(page: Page, stack: Stack, server: string, tool: string, input = {}) {
  stack.model.otherwise = ({ messages, toolNames }) => {
    if (messages.at(-1).role === "tool") return [say("Done.")];
    const matches = toolNames.filter((name) => name.includes(tool));
    const name = matches.find((name) => name.startsWith(server)) ?? matches[0];
    return [name ? callTool(name, input) : say(`No ${tool} among ${toolNames}`)];
  };
  return converse(page, `Use ${tool}`);
}

export async function openApp(page: Page, stack: Stack, server: string, tool: string, input = {}) {
  await page.goto(stack.url);
  await expect(await askFor(page, stack, server, tool, input)).toContainText("Done.");
  const view = views(page);
  return { view, app: insideView(view) };
}

/** The app needs no scroll bar, and leaves no gap under it. */
export async function expectToFitItsFrame(app) {
  const misfit = () =>
    app.locator(":root").evaluate((root) => {
      const slack = innerHeight - root.getBoundingClientRect().height;
      return Math.max(root.scrollHeight - innerHeight, root.scrollWidth - innerWidth, slack);
    });
  await expect.poll(misfit).toBeLessThanOrEqual(1);
}
