import type { Node, ParseError } from "jsonc-parser";
import * as jsonc from "jsonc-parser";
import { resolveEntry, type Surroundings } from "./resolve-entry.ts";
import type { Entry } from "./server-config.ts";

const LISTS = ["mcpServers", "servers"];
/** Keys that a file of servers may hold even while it lists none. */
const COMPANIONS = ["$schema", "inputs", "preferences", "globalShortcut"];

function properties(node: Node): [key: string, value: Node][] {
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [[key.value, value] as const] : [],
  );
}

function place(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

function parseTree(text: string): Node | undefined {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = jsonc.parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    throw new Error("is nested too deeply");
  }
  if (!errors[0]) return root;
  const words = jsonc.printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, " $&");
  throw new Error(`is not valid JSON: ${words.toLowerCase()} at ${place(text, errors[0].offset)}`);
}

/** Reads mcp.json. A broken entry is returned as such; only a fault of the whole file throws. */
export function parseConfig(bytes: Uint8Array, around: Surroundings): Entry[] {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("is not UTF-8 text; save it with that encoding");
  }
  const root = parseTree(text);
  if (!root) return [];

  const top = root.type === "object" ? properties(root) : undefined;
  const lists = top?.filter(([key]) => LISTS.includes(key)) ?? [];
  if (lists.length === 0 && !top?.every(([key]) => COMPANIONS.includes(key))) {
    throw new Error('must look like { "mcpServers": { "name": { … } } }');
  }
  const entries = new Map<string, Entry>();
  for (const [key, list] of lists) {
    if (list.type !== "object") throw new Error(`must map names to servers under "${key}"`);
    for (const [name, node] of properties(list)) {
      if (entries.has(name)) {
        const error = `is listed a second time at ${place(text, node.offset)}; rename or remove one`;
        entries.set(name, { name, source: "file", state: "invalid", error });
      } else entries.set(name, resolveEntry(name, jsonc.getNodeValue(node), around));
    }
  }
  return [...entries.values()];
}
