import { hash } from "node:crypto";
import type { Tool } from "@modelcontextprotocol/client";
import type { Target } from "../config/server-config.ts";

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** What "Always allow" was said of: this definition, from this address or program. */
export function fingerprint(target: Target, definition: Tool): string {
  const origin = target.type === "stdio" ? [target.command, ...target.args] : target.url;
  return hash("sha256", JSON.stringify([origin, definition], sortKeys));
}
