import type { Database } from "./schema.ts";

const PER_SERVER = ["switched_off", "tool_grants", "oauth_credentials", "oauth_flows"] as const;

export class AddedServers {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  list(): Promise<{ name: string; url: string }[]> {
    return this.#db.selectFrom("added_servers").selectAll().orderBy("name").execute();
  }

  /** False if the name is taken. */
  async add(name: string, url: string): Promise<boolean> {
    const added = await this.#db
      .insertInto("added_servers")
      .values({ name, url })
      .onConflict((conflict) => conflict.doNothing())
      .returning("name")
      .executeTakeFirst();
    return added !== undefined;
  }

  /** Takes every user's switches, grants and tokens for the server with it. */
  remove(name: string): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await db.deleteFrom("added_servers").where("name", "=", name).execute();
      for (const table of PER_SERVER) {
        await db.deleteFrom(table).where("server", "=", name).execute();
      }
    });
  }
}
