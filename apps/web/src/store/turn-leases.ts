import type { ChatMessage } from "./chat-message.ts";
import { titleColumns } from "./conversations.ts";
import { contentColumns, positionOf } from "./messages.ts";
import type { Database } from "./schema.ts";
import type { Cancellation } from "./stored-call.ts";

export interface TurnKey {
  userId: string;
  conversationId: string;
  answerId: string;
}

export interface TurnOpening extends TurnKey {
  /** Given only if the turn may create the conversation. */
  title?: string;
  /** The message that goes, with all after it, if the conversation holds it. */
  replaces?: string;
  /** The user's message, if there is one, then the empty answer. */
  messages: ChatMessage[];
  leaseUntil: number;
}

const INTERRUPTED: Cancellation = {
  cause: "interrupted",
  message: "Casement stopped before this call finished. The tool may or may not have run.",
};

/**
 * A conversation has one turn at a time, whose process holds a lease on it. Writes check the
 * lease, so a process that was given up for dead cannot overwrite what came after it.
 */
export class TurnLeases {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** On success, names the message that the new ones follow. */
  begin(opening: TurnOpening): Promise<{ after: string | null } | "busy" | "not-found"> {
    const { userId, conversationId, title, replaces } = opening;
    const now = Date.now();
    return this.#db.transaction().execute(async (db) => {
      if (title !== undefined) {
        const times = { created_at: now, updated_at: now };
        await db
          .insertInto("conversations")
          .values({ id: conversationId, user_id: userId, ...titleColumns(title), ...times })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      const owned = { id: conversationId, user_id: userId };
      const { numUpdatedRows } = await db
        .updateTable("conversations")
        .set({ answer_id: opening.answerId, lease_until: opening.leaseUntil, updated_at: now })
        .where((eb) => eb.and(owned))
        .where("answer_id", "is", null)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) {
        const found = db
          .selectFrom("conversations")
          .select("id")
          .where((eb) => eb.and(owned));
        return (await found.executeTakeFirst()) ? "busy" : "not-found";
      }

      if (replaces) {
        await db
          .deleteFrom("messages")
          .where("conversation_id", "=", conversationId)
          .where("position", ">=", positionOf(db, conversationId, replaces))
          .execute();
      }
      const last = await db
        .selectFrom("messages")
        .select(["id", "position"])
        .where("conversation_id", "=", conversationId)
        .orderBy("position", "desc")
        .limit(1)
        .executeTakeFirst();
      const rows = opening.messages.map((message, index) => ({
        conversation_id: conversationId,
        position: (last?.position ?? 0) + 1 + index,
        id: message.id,
        role: message.role === "user" ? ("user" as const) : ("assistant" as const),
        ...contentColumns(message),
      }));
      await db.insertInto("messages").values(rows).execute();
      return { after: last?.id ?? null };
    });
  }

  /** Stores the answer so far. False if its lease is lost. */
  async checkpoint(key: TurnKey, answer: ChatMessage, db: Database = this.#db): Promise<boolean> {
    const { numUpdatedRows } = await db
      .updateTable("messages")
      .set(contentColumns(answer))
      .where("conversation_id", "in", leased(db, key))
      .where("id", "=", key.answerId)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n;
  }

  /** Stores the whole answer and frees the conversation. Calls left open count as interrupted. */
  end(key: TurnKey, answer: ChatMessage): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await this.checkpoint(key, answer, db);
      await db
        .updateTable("tool_calls")
        .set({ state: "cancelled", cancellation: JSON.stringify(INTERRUPTED) })
        .where("conversation_id", "=", key.conversationId)
        .where("message_id", "=", key.answerId)
        .where("state", "not in", ["done", "cancelled"])
        .execute();
      await db
        .updateTable("conversations")
        .set({ answer_id: null, lease_until: null })
        .where("id", "in", leased(db, key))
        .execute();
    });
  }

  /** Returns the answers whose lease still stood. */
  async renew(keys: TurnKey[], leaseUntil: number): Promise<Set<string | null>> {
    if (keys.length === 0) return new Set();
    const rows = await this.#db
      .updateTable("conversations")
      .set({ lease_until: leaseUntil })
      .where(
        "id",
        "in",
        keys.map((key) => key.conversationId),
      )
      .where(
        "answer_id",
        "in",
        keys.map((key) => key.answerId),
      )
      .returning("answer_id")
      .execute();
    return new Set(rows.map((row) => row.answer_id));
  }

  expiredBy(time: number): Promise<TurnKey[]> {
    return this.#db
      .selectFrom("conversations")
      .select(["user_id as userId", "id as conversationId", "answer_id as answerId"])
      .where("lease_until", "<", time)
      .$narrowType<{ answerId: string }>()
      .execute();
  }
}

function leased(db: Database, { conversationId, answerId }: TurnKey) {
  return db
    .selectFrom("conversations")
    .select("conversations.id")
    .where("conversations.id", "=", conversationId)
    .where("answer_id", "=", answerId);
}
