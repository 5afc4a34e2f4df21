import { hash } from "node:crypto";
import { resolveEntry } from "./resolve-entry.ts";
import type { Entry, ServerConfig } from "./server-config.ts";

/**
 * Entries for the addresses given with `casement --server`. Grants and old views go by a server's
 * name, so it follows from the address alone, whatever the order of the options.
 */
export function commandEntries(urls: string[], bundled: ServerConfig): Entry[] {
  const around = { env: {}, folder: ".", bundled };
  return urls.map((url) => ({
    ...resolveEntry(nameOf(new URL(url)), { url }, around),
    source: "command",
  }));
}

function nameOf({ host, pathname, search }: URL): string {
  const name = host + pathname.replace(/(\/mcp)?\/?$/, "");
  // A query may hold a key, so it is told apart by a digest and never shown.
  if (!search && name.length <= 64) return name;
  return `${name.slice(0, 55)} ${hash("sha256", name + search).slice(0, 8)}`;
}
