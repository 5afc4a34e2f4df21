import type { AccountTables } from "../../store/account-tables.ts";
import type { Database, Schema } from "../../store/schema.ts";

type Table = Exclude<keyof Schema, keyof AccountTables>;
type OwnedTable = {
  [Name in Table]: Schema[Name] extends { user_id: string } ? Name : never;
}[Table];

/** Whether a table's rows can change owner. One with a `user_id` is a type error until it is here. */
const passesOn: Record<OwnedTable, boolean> = {
  conversations: true,
  tool_calls: true,
  views: true,
  view_offers: true,
  view_consents: true,
  switched_off: true,
  tool_grants: true,
  tool_names: true,
  // These are encrypted for their owner alone.
  oauth_credentials: false,
  oauth_flows: false,
};
const tables = Object.keys(passesOn) as OwnedTable[];

export async function passBelongings(db: Database, from: string, to: string): Promise<void> {
  for (const table of tables.filter((name) => passesOn[name])) {
    await db.updateTable(table).set({ user_id: to }).where("user_id", "=", from).execute();
  }
}

export async function deleteBelongings(db: Database, userId: string): Promise<void> {
  for (const table of tables) await db.deleteFrom(table).where("user_id", "=", userId).execute();
}
