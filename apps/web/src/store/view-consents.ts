import type { Permission } from "@casement/bridge/policy";
import type { Database } from "./schema.ts";

/** Which servers' views a user lets ask for the camera, the microphone or their location. */
export class ViewConsents {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async of(userId: string, server: string): Promise<Permission[]> {
    const rows = await this.#db
      .selectFrom("view_consents")
      .select("permission")
      .where("user_id", "=", userId)
      .where("server", "=", server)
      .execute();
    return rows.map(({ permission }) => permission);
  }

  async grant(userId: string, server: string, permissions: Permission[]): Promise<void> {
    await this.#db
      .insertInto("view_consents")
      .values(permissions.map((permission) => ({ user_id: userId, server, permission })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async revoke(userId: string, server: string, permissions: Permission[]): Promise<void> {
    await this.#db
      .deleteFrom("view_consents")
      .where("user_id", "=", userId)
      .where("server", "=", server)
      .where("permission", "in", permissions)
      .execute();
  }
}
