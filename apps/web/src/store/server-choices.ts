import type { Database } from "./schema.ts";

/** In place of a tool's name. No tool has an empty one. */
export const WHOLE_SERVER = "";

/** What a user has decided about one server. */
export interface Choices {
  off: Set<string>;
  /** For each tool that is always allowed, the fingerprint of the definition that was allowed. */
  grants: Map<string, string>;
}

export const noChoices = (): Choices => ({ off: new Set(), grants: new Map() });

/** One user's switches and grants. */
export class ServerChoices {
  readonly #db: Database;
  readonly #userId: string;

  constructor(db: Database, userId: string) {
    this.#db = db;
    this.#userId = userId;
  }

  async byServer(): Promise<Map<string, Choices>> {
    const [off, grants] = await Promise.all([
      this.#db.selectFrom("switched_off").selectAll().where("user_id", "=", this.#userId).execute(),
      this.#db.selectFrom("tool_grants").selectAll().where("user_id", "=", this.#userId).execute(),
    ]);
    const all = new Map<string, Choices>();
    const of = (server: string): Choices => {
      const choices = all.get(server) ?? noChoices();
      all.set(server, choices);
      return choices;
    };
    for (const { server, tool } of off) of(server).off.add(tool);
    for (const { server, tool, fingerprint } of grants) of(server).grants.set(tool, fingerprint);
    return all;
  }

  async switch(server: string, tool: string, on: boolean): Promise<void> {
    if (on) return this.#delete("switched_off", server, tool);
    await this.#db
      .insertInto("switched_off")
      .values({ user_id: this.#userId, server, tool })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async grant(server: string, tool: string, fingerprint: string): Promise<void> {
    await this.#db
      .insertInto("tool_grants")
      .values({ user_id: this.#userId, server, tool, fingerprint })
      .onConflict((conflict) =>
        conflict.columns(["user_id", "server", "tool"]).doUpdateSet({ fingerprint }),
      )
      .execute();
  }

  revoke(server: string, tool: string): Promise<void> {
    return this.#delete("tool_grants", server, tool);
  }

  async #delete(
    table: "switched_off" | "tool_grants",
    server: string,
    tool: string,
  ): Promise<void> {
    await this.#db
      .deleteFrom(table)
      .where((eb) => eb.and({ user_id: this.#userId, server, tool }))
      .execute();
  }
}
