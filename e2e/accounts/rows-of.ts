import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Stack } from "../support/stack.ts";

export const openStore = (stack: Stack) =>
  new DatabaseSync(join(stack.dir, "data/casement.db"), { timeout: 20_000 });

/** All that the store holds of one user, by table. A lease is left out, since it moves by itself. */
export function rowsOf(stack: Stack, userId: string) {
  using store = openStore(stack);
  const tables = store
    .prepare(
      "select t.name from sqlite_master t, pragma_table_info(t.name) c where c.name = 'user_id'",
    )
    .all()
    .map(({ name }) => [name, `select * from ${name} where user_id = ?`]);
  const queries = [
    ...tables,
    ["auth_users", "select * from auth_users where id = ?"],
    [
      "messages",
      "select m.id, m.position from messages m join conversations c on c.id = conversation_id where user_id = ?",
    ],
  ];
  const read = (query: string) =>
    store
      .prepare(query)
      .all(userId)
      .map(({ lease_until, ...row }) => row);
  return Object.fromEntries(
    queries.map(([name, query]) => [name, read(query)]).filter(([, rows]) => rows.length > 0),
  );
}
