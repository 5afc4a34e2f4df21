import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openDatabase, sqliteIn } from "../open-database.ts";

/** A real, migrated SQLite store that lasts for the current test. */
export async function temporaryDatabase() {
  const dataDir = mkdtempSync(join(tmpdir(), "casement-store-"));
  const db = await openDatabase(sqliteIn(dataDir));
  onTestFinished(async () => {
    await db.destroy();
    rmSync(dataDir, { recursive: true });
  });
  return db;
}
