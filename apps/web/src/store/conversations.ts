import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { Database } from "./schema.ts";
import { searchText } from "./search-text.ts";

export interface Conversation {
  id: string;
  title: string;
  updatedAt: number;
  /** The answer being written, if one is. */
  answerId: string | null;
}

export interface ListOptions {
  /** Words that must each appear in the title or in a message. */
  search?: string;
  /** The last conversation of the page before. */
  after?: Pick<Conversation, "id" | "updatedAt">;
  limit: number;
}

const TITLE_LENGTH = 80;

export function titleColumns(text: string): { title: string; search_text: string } {
  const oneLine = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const letters = Array.from(oneLine.slice(0, 2 * TITLE_LENGTH + 2));
  const title =
    letters.length > TITLE_LENGTH ? `${letters.slice(0, TITLE_LENGTH - 1).join("")}…` : oneLine;
  return { title, search_text: searchText(title) };
}

function contains(column: string, word: string): RawBuilder<SqlBool> {
  const pattern = `%${word.replace(/[!%_]/g, "!$&")}%`;
  return sql`${sql.ref(column)} like ${pattern} escape '!'`;
}

export class Conversations {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  get(userId: string, id: string): Promise<Conversation | undefined> {
    return this.#of(userId).where("id", "=", id).executeTakeFirst();
  }

  /** Most recently used first. */
  list(userId: string, { search = "", after, limit }: ListOptions): Promise<Conversation[]> {
    let query = this.#of(userId).orderBy("updated_at", "desc").orderBy("id", "desc").limit(limit);
    if (after) {
      query = query.where(({ eb, refTuple, tuple }) =>
        eb(refTuple("updated_at", "id"), "<", tuple(after.updatedAt, after.id)),
      );
    }
    for (const word of searchText(search).match(/\S+/g) ?? []) {
      query = query.where(({ or, exists, selectFrom }) =>
        or([
          contains("conversations.search_text", word),
          exists(
            selectFrom("messages")
              .select("position")
              .whereRef("conversation_id", "=", "conversations.id")
              .where(contains("messages.search_text", word)),
          ),
        ]),
      );
    }
    return query.execute();
  }

  async rename(userId: string, id: string, title: string): Promise<void> {
    await this.#db
      .updateTable("conversations")
      .set(titleColumns(title))
      .where("id", "=", id)
      .where("user_id", "=", userId)
      .execute();
  }

  async delete(userId: string, id: string): Promise<void> {
    await this.#db
      .deleteFrom("conversations")
      .where("id", "=", id)
      .where("user_id", "=", userId)
      .execute();
  }

  #of(userId: string) {
    return this.#db
      .selectFrom("conversations")
      .select(["id", "title", "updated_at as updatedAt", "answer_id as answerId"])
      .where("user_id", "=", userId);
  }
}
