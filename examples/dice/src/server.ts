import { randomInt } from "node:crypto";
import { readFile } from "node:fs/promises";
import {
  RESOURCE_MIME_TYPE,
  registerAppResource,
  registerAppTool,
} from "@modelcontextprotocol/ext-apps/server";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const VIEW_URI = "ui://dice/view.html";
const VIEW_FILE = new URL("../dist/index.html", import.meta.url);

serveStdio(() => {
  const server = new McpServer({ name: "dice", version: "1.0.0" });

  registerAppTool(
    server,
    "rollDice",
    {
      title: "Dice",
      description: "Rolls six-sided dice and shows them.",
      inputSchema: z.object({ count: z.int().min(1).max(10).default(2) }),
      annotations: { readOnlyHint: true },
      _meta: { ui: { resourceUri: VIEW_URI } },
    },
    ({ count }) => {
      const dice = Array.from({ length: count }, () => randomInt(1, 7));
      return {
        content: [{ type: "text", text: `Rolled ${dice.join(", ")}.` }],
        structuredContent: { dice },
      };
    },
  );

  // Read on every request, so that "Reload view" shows the latest build.
  registerAppResource(server, "Dice view", VIEW_URI, {}, async () => ({
    contents: [
      { uri: VIEW_URI, mimeType: RESOURCE_MIME_TYPE, text: await readFile(VIEW_FILE, "utf8") },
    ],
  }));

  return server;
});
