import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";

const small = readFileSync(join(import.meta.dirname, "view.html"), "utf8");

/** Stands for a bundled library: functions that differ, which the browser has to parse. */
function library(bytes: number): string {
  let code = "";
  for (let n = 0; code.length < bytes; n++) {
    const word = createHash("md5").update(String(n)).digest("hex").slice(0, 12);
    code += `function f${n}(e,t){const r=e.k${word}??[];for(const n of r)if(n.id===t)return{...n,name:"${word}"};return null}`;
  }
  return `<script>(()=>{${code}})()</script>`;
}

export const VIEWS: Record<string, string> = {
  "ui://bench/small": small,
  "ui://bench/large": small.replace("</body>", `${library(4_000_000)}</body>`),
};

export const appTool = (size: "small" | "large"): Tool => ({
  name: `show_${size}`,
  description: `Shows a ${size} view.`,
  inputSchema: {
    type: "object",
    properties: { topic: { type: "string" }, rows: { type: "number" } },
  },
  _meta: { ui: { resourceUri: `ui://bench/${size}` } },
});

export const TOOLS: Tool[] = [
  appTool("small"),
  appTool("large"),
  {
    name: "echo",
    inputSchema: { type: "object", properties: { text: { type: "string" } } },
    _meta: { ui: { visibility: ["app"] } },
  },
];

/** A row takes 100 bytes of JSON. */
export function appResult(count = 10): CallToolResult {
  const rows = Array.from({ length: count }, (_, n) => ({
    id: 1_000_000 + n,
    name: `Row ${n}`.padEnd(63, "."),
    value: 100 + (n % 900),
  }));
  return {
    content: [{ type: "text", text: `Showing ${count} rows.` }],
    structuredContent: { rows, returnedAt: performance.timeOrigin + performance.now() },
  };
}
