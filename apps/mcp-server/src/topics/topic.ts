import type { Dashboard, Range } from "@casement/dashboard-ui/data";

export type Reading = Pick<Dashboard, "timeline" | "startedAt" | "cards" | "charts">;

export interface Topic {
  name: string;
  title: string;
  builtIn: boolean;
  read(range: Range, signal: AbortSignal): Reading | Promise<Reading>;
}

/** Case, spacing and full-width letters make no difference to a topic's name. */
export function topicKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}
