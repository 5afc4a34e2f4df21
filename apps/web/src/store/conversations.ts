import { setImmediate } from "node:timers/promises";
import {
  type Expression,
  type ExpressionBuilder,
  type RawBuilder,
  type SqlBool,
  sql,
} from "kysely";
import type { Database, Schema } from "./schema.ts";
import { searchText } from "./search-text.ts";

export interface Conversation {
  id: string;
  title: string;
  updatedAt: number;
  /** The answer being written, if one is. */
  answerId: string | null;
}

type Place = Pick<Conversation, "id" | "updatedAt">;

export interface ListOptions {
  /** Words that must each appear in the title or in a message. */
  search?: string;
  /** The last conversation of the page before. */
  after?: Place;
  limit: number;
}

const TITLE_LENGTH = 80;
/** SQLite runs on the thread that serves everyone, so a long search pauses after this many. */
const SEARCHED_AT_ONCE = 250;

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

function mentions(
  eb: ExpressionBuilder<Schema, "conversations">,
  word: string,
): Expression<SqlBool> {
  const inMessages = eb
    .selectFrom("messages")
    .select("position")
    .whereRef("conversation_id", "=", "conversations.id")
    .where(contains("messages.search_text", word));
  return eb.or([contains("conversations.search_text", word), eb.exists(inMessages)]);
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
  async list(
    userId: string,
    { search = "", after, limit }: ListOptions,
    signal?: AbortSignal,
  ): Promise<Conversation[]> {
    const words = searchText(search).match(/\S+/g);
    if (!words) return this.#after(userId, after).limit(limit).execute();

    const found: Conversation[] = [];
    let slice = await this.#after(userId, after).limit(SEARCHED_AT_ONCE).execute();
    while (slice.length > 0) {
      // By id, since for a range PostgreSQL may plan a scan of everyone's messages.
      const ids = slice.map(({ id }) => id);
      const matches = this.#db
        .selectFrom("conversations")
        .select("id")
        .where("id", "in", ids)
        .where((eb) => eb.and(words.map((word) => mentions(eb, word))));
      const hits = new Set((await matches.execute()).map(({ id }) => id));
      found.push(...slice.filter(({ id }) => hits.has(id)));
      if (found.length >= limit) break;
      await setImmediate(undefined, { signal });
      slice = await this.#after(userId, slice.at(-1)).limit(SEARCHED_AT_ONCE).execute();
    }
    return found.slice(0, limit);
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

  #after(userId: string, after: Place | undefined) {
    const all = this.#of(userId).orderBy("updated_at", "desc").orderBy("id", "desc");
    if (!after) return all;
    return all.where(({ eb, refTuple, tuple }) =>
      eb(refTuple("updated_at", "id"), "<", tuple(after.updatedAt, after.id)),
    );
  }

  #of(userId: string) {
    return this.#db
      .selectFrom("conversations")
      .select(["id", "title", "updated_at as updatedAt", "answer_id as answerId"])
      .where("user_id", "=", userId);
  }
}
