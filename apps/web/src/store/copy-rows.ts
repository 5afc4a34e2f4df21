import { StartError } from "@casement/service";
import { type Kysely, sql } from "kysely";
import type { Database } from "./schema.ts";

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

const BATCH_ROWS = 500;
const BATCH_LENGTH = 8_000_000;

const lengthOf = (row: Row): number =>
  Object.values(row).reduce<number>((sum, value) => sum + String(value).length, 0);

async function copyTable(from: AnyTables, to: AnyTables, table: string): Promise<number> {
  let batch: Row[] = [];
  let length = 0;
  let count = 0;
  async function flush(): Promise<void> {
    if (batch.length > 0) await to.insertInto(table).values(batch).execute();
    count += batch.length;
    batch = [];
    length = 0;
  }
  for await (const row of from.selectFrom(table).selectAll().stream()) {
    batch.push(row);
    length += lengthOf(row);
    if (batch.length === BATCH_ROWS || length > BATCH_LENGTH) await flush();
  }
  await flush();
  return count;
}

/** Copies every row of a SQLite store into an empty one, all or nothing. Returns rows by table. */
export function copyRows(sqlite: Database, target: Database): Promise<Record<string, number>> {
  return (sqlite as unknown as AnyTables).transaction().execute((from) =>
    (target as unknown as AnyTables).transaction().execute(async (to) => {
      // In order of creation, which puts a table after those that it refers to.
      const { rows: tables } = await sql<{ name: string }>`
        select name from sqlite_master
        where type = 'table' and name not like 'sqlite_%' and name not like 'kysely_%'
        order by rowid`.execute(from);
      const counts: Record<string, number> = {};
      for (const { name } of tables) {
        if (await to.selectFrom(name).selectAll().limit(1).executeTakeFirst()) {
          throw new StartError(
            `The database at DATABASE_URL already holds ${name}. Nothing was copied. Copy into a new database, before Casement first runs on it.`,
          );
        }
        counts[name] = await copyTable(from, to, name);
      }
      return counts;
    }),
  );
}
