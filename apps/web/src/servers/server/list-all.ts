import { z } from "zod";
import type { ListKind } from "../servers.ts";
import { MAX_LIST_ITEMS, MAX_LIST_PAGES } from "./limits.ts";
import type { Session } from "./session.ts";

const pageSchema = z.looseObject({ nextCursor: z.string().nullish() });

/** Reads every page of a list. Items are left unchecked, so that a bad one costs only itself. */
export async function listAll(
  session: Session,
  kind: ListKind,
  signal: AbortSignal,
): Promise<unknown[]> {
  if (!session.client.getServerCapabilities()?.[kind]) return [];
  const items: unknown[] = [];
  const cursors = new Set<string>();
  let params = {};
  for (;;) {
    const { nextCursor, [kind]: page } = await session.run(
      ({ onprogress: _, ...options }) =>
        session.client.request({ method: `${kind}/list`, params }, pageSchema, options),
      { signal },
    );
    if (!Array.isArray(page)) throw new Error(`Its list of ${kind} is not a list.`);
    if (items.length + page.length > MAX_LIST_ITEMS || cursors.size >= MAX_LIST_PAGES) {
      const limit = `${MAX_LIST_ITEMS} items or ${MAX_LIST_PAGES} pages`;
      throw new Error(`Its list of ${kind} goes on past the limit of ${limit}.`);
    }
    items.push(...page);
    if (!nextCursor || cursors.has(nextCursor)) return items;
    cursors.add(nextCursor);
    params = { cursor: nextCursor };
  }
}
