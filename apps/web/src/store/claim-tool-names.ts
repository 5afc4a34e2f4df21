import type { Database } from "./schema.ts";

/** Three values a row stay well under either database's limit on parameters. */
const ROWS_PER_INSERT = 2000;

interface Claim {
  userId: string;
  server: string;
  tools: string[];
  /** Every configured server. Any other has left, and its names are free again. */
  configured: string[];
}

/** Returns the bare names that the server holds. The first server to offer a name keeps it. */
export async function claimToolNames(db: Database, claim: Claim): Promise<Set<string>> {
  const { userId, server, tools, configured } = claim;
  await db
    .deleteFrom("tool_names")
    .where("user_id", "=", userId)
    .where("server", "not in", [server, ...configured])
    .execute();
  // Sorted, so that two servers which claim at once cannot deadlock.
  const rows = tools.toSorted().map((tool) => ({ user_id: userId, server, tool }));
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    await db
      .insertInto("tool_names")
      .values(rows.slice(start, start + ROWS_PER_INSERT))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const held = await db
    .selectFrom("tool_names")
    .select("tool")
    .where((eb) => eb.and({ user_id: userId, server }))
    .execute();
  return new Set(held.map(({ tool }) => tool));
}
