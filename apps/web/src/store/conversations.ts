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

function ordered(comparison: "<" | ">=", { updatedAt, id }: Place): RawBuilder<SqlBool> {
  return sql`(updated_at, id) ${sql.raw(comparison)} (${updatedAt}, ${id})`;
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
    for (let start = after; ; ) {
      const rest = this.#after(userId, start);
      const end = await rest
        .offset(SEARCHED_AT_ONCE - 1)
        .limit(1)
        .executeTakeFirst();
      const slice = end ? rest.where(ordered(">=", end)) : rest;
      const matches = slice.where((eb) => eb.and(words.map((word) => mentions(eb, word))));
      found.push(...(await matches.limit(limit - found.length).execute()));
      if (!end || found.length === limit) return found;
      start = end;
      await setImmediate(undefined, { signal });
    }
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
    return after ? all.where(ordered("<", after)) : all;
  }

  #of(userId: string) {
    return this.#db
      .selectFrom("conversations")
      .select(["id", "title", "updated_at as updatedAt", "answer_id as answerId"])
      .where("user_id", "=", userId);
  }
}
