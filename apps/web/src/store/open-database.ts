import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { StartError } from "@casement/service";
import Sqlite from "better-sqlite3";
import { type Dialect, Kysely, SqliteDialect } from "kysely";
import { Migrator } from "kysely/migration";
import { LRUCache } from "lru-cache";
import { migrations } from "./migrations/index.ts";
import type { Database, Schema } from "./schema.ts";

const KEPT_STATEMENTS = 200;

export const sqliteFile = (dataDir: string): string => join(dataDir, "casement.db");

export function sqliteIn(dataDir: string): Dialect {
  return new SqliteDialect({
    database: async () => {
      mkdirSync(dataDir, { recursive: true, mode: 0o700 });
      const database = new Sqlite(sqliteFile(dataDir));
      database.pragma("journal_mode = WAL");
      database.pragma("foreign_keys = ON");
      // Kysely would have SQLite parse and plan each query anew, which costs more than running it.
      const statements = new LRUCache<string, Sqlite.Statement>({
        max: KEPT_STATEMENTS,
        memoMethod: (query) => database.prepare(query),
      });
      return { prepare: (query) => statements.memo(query), close: () => database.close() };
    },
  });
}

/** Opens the store and brings it to this release's format. */
export async function openDatabase(dialect: Dialect): Promise<Database> {
  const db = new Kysely<Schema>({ dialect });
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  // A refused connection to a name with two addresses has no message of its own.
  const { message, code } = error as NodeJS.ErrnoException;
  const reason = /previously executed migration .* is missing/.test(message)
    ? "it was written by a later release of Casement. Upgrade, or restore a backup."
    : message || code;
  throw new StartError(`The store could not be opened: ${reason}`, { cause: error });
}
