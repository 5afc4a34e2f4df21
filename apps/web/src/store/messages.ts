import type { Selectable } from "kysely";
import { type ChatMessage, textOf } from "./chat-message.ts";
import type { Database, Schema } from "./schema.ts";
import { searchText } from "./search-text.ts";

type Row = Selectable<Schema["messages"]>;

export const contentColumns = (
  message: ChatMessage,
): Pick<Row, "search_text" | "metadata" | "parts"> => ({
  search_text: searchText(textOf(message)),
  metadata: JSON.stringify(message.metadata ?? {}),
  parts: JSON.stringify(message.parts),
});

export class Messages {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The last `limit` messages before the one named, in reading order. By default, all. */
  async read(
    userId: string,
    conversationId: string,
    { before, limit }: { before?: string; limit?: number } = {},
  ): Promise<ChatMessage[]> {
    let query = this.#db
      .selectFrom("messages")
      .innerJoin("conversations", "conversations.id", "messages.conversation_id")
      .select(["messages.id", "role", "metadata", "parts"])
      .where("conversation_id", "=", conversationId)
      .where("user_id", "=", userId)
      .orderBy("position", "desc");
    if (before) query = query.where("position", "<", positionOf(this.#db, conversationId, before));
    if (limit) query = query.limit(limit);
    const rows = await query.execute();
    return rows.reverse().map(({ id, role, metadata, parts }) => ({
      id,
      role,
      metadata: JSON.parse(metadata),
      parts: JSON.parse(parts),
    }));
  }
}

export function positionOf(db: Database, conversationId: string, messageId: string) {
  return db
    .selectFrom("messages")
    .select("position")
    .where("conversation_id", "=", conversationId)
    .where("id", "=", messageId);
}
