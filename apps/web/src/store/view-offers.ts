import type { Tool } from "@modelcontextprotocol/client";
import type { Database } from "./schema.ts";
import type { ViewKey, ViewOrigin } from "./views.ts";

/** An offer that its replica stops renewing, as when it is killed, lapses after this long. */
export const OFFER_LEASE_MS = 45_000;

export interface Offer extends ViewOrigin {
  id: string;
  tools: Tool[];
}

/** The tools that live views offer, where every replica can see them. One row per view and tab. */
export class ViewOffers {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async add(id: string, view: ViewKey, tools: Tool[]): Promise<void> {
    const now = Date.now();
    await this.#db
      .deleteFrom("view_offers")
      .where("lease_until", "<", now - OFFER_LEASE_MS * 100)
      .execute();
    await this.#db
      .insertInto("view_offers")
      .values({
        id,
        view_id: view.id,
        user_id: view.userId,
        made_at: now,
        lease_until: now + OFFER_LEASE_MS,
        tools: JSON.stringify(tools),
      })
      .execute();
  }

  async renew(id: string): Promise<void> {
    await this.#db
      .updateTable("view_offers")
      .set({ lease_until: Date.now() + OFFER_LEASE_MS })
      .where("id", "=", id)
      .execute();
  }

  async remove(id: string): Promise<void> {
    await this.#db.deleteFrom("view_offers").where("id", "=", id).execute();
  }

  /** By view. Of the tabs that show one, the last to make its offer answers. */
  async standing(userId: string, conversationId: string): Promise<Map<string, Offer>> {
    const rows = await this.#db
      .selectFrom("view_offers")
      .innerJoin("tool_calls", "tool_calls.id", "view_offers.view_id")
      .select(["view_offers.id", "view_id as viewId", "server", "created_at as createdAt", "tools"])
      .where("conversation_id", "=", conversationId)
      .where("view_offers.user_id", "=", userId)
      .where("lease_until", ">", Date.now())
      .orderBy("made_at")
      .execute();
    return new Map(rows.map((row) => [row.viewId, { ...row, tools: JSON.parse(row.tools) }]));
  }
}
