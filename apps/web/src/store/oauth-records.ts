import type { Database } from "./schema.ts";

/** One user's sealed OAuth state for one server. */
export class OAuthRecords {
  readonly #db: Database;
  readonly #key: { user_id: string; server: string };

  constructor(db: Database, userId: string, server: string) {
    this.#db = db;
    this.#key = { user_id: userId, server };
  }

  async credentials(): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("oauth_credentials")
      .select("sealed")
      .where((eb) => eb.and(this.#key))
      .executeTakeFirst();
    return row?.sealed;
  }

  async save(sealed: string): Promise<void> {
    await this.#db
      .insertInto("oauth_credentials")
      .values({ ...this.#key, sealed, refreshing_until: 0 })
      .onConflict((conflict) =>
        conflict.columns(["user_id", "server"]).doUpdateSet({ sealed, refreshing_until: 0 }),
      )
      .execute();
  }

  /** Takes the sole right to refresh these credentials, if they are current and nobody has it. */
  async beginRefresh(sealed: string, until: number): Promise<boolean> {
    const { numUpdatedRows } = await this.#holding(sealed)
      .set({ refreshing_until: until })
      .where("refreshing_until", "<", Date.now())
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n;
  }

  /** Changes nothing if the user signed in or out meanwhile. */
  async endRefresh(before: string, after: string): Promise<void> {
    await this.#holding(before).set({ sealed: after, refreshing_until: 0 }).execute();
  }

  async delete(): Promise<void> {
    for (const table of ["oauth_flows", "oauth_credentials"] as const) {
      await this.#db
        .deleteFrom(table)
        .where((eb) => eb.and(this.#key))
        .execute();
    }
  }

  async saveFlow(state: string, sealed: string, expiresAt: number): Promise<void> {
    await this.#db.deleteFrom("oauth_flows").where("expires_at", "<", Date.now()).execute();
    await this.#db
      .insertInto("oauth_flows")
      .values({ ...this.#key, state, sealed, expires_at: expiresAt })
      .execute();
  }

  #holding(sealed: string) {
    return this.#db
      .updateTable("oauth_credentials")
      .where((eb) => eb.and({ ...this.#key, sealed }));
  }
}

/** A sign-in can be finished once, in time, by the user who began it. */
export function takeFlow(
  db: Database,
  userId: string,
  state: string,
): Promise<{ server: string; sealed: string } | undefined> {
  return db
    .deleteFrom("oauth_flows")
    .where((eb) => eb.and({ user_id: userId, state }))
    .where("expires_at", ">=", Date.now())
    .returning(["server", "sealed"])
    .executeTakeFirst();
}
