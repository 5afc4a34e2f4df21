import { existsSync } from "node:fs";
import { readSettings, StartError, withEnvFile } from "@casement/service";
import { copyRows } from "./store/copy-rows.ts";
import { openDatabase, sqliteFile, sqliteIn } from "./store/open-database.ts";
import { postgresAt } from "./store/postgres.ts";
import { storeSettings } from "./store/store-settings.ts";

try {
  const { DATA_DIR, DATABASE_URL } = readSettings(storeSettings, withEnvFile(process.env));
  const file = sqliteFile(DATA_DIR);
  if (!DATABASE_URL) throw new StartError("Set DATABASE_URL to the PostgreSQL database to fill.");
  if (!existsSync(file)) throw new StartError(`There is no store at ${file}. DATA_DIR moves it.`);

  await using sqlite = await openDatabase(sqliteIn(DATA_DIR));
  await using postgres = await openDatabase(postgresAt(DATABASE_URL));
  const counts = await copyRows(sqlite, postgres);
  for (const [table, count] of Object.entries(counts)) console.log(`${table}: ${count}`);
  console.log(
    `Copied ${file}. Keep the same CASEMENT_SECRET; if it was never set, its value is in ${DATA_DIR}/secret.`,
  );
} catch (error) {
  console.error(error instanceof StartError ? error.message : error);
  process.exitCode = 1;
}
