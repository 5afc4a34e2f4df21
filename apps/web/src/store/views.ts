import type { ContentBlock } from "@modelcontextprotocol/client";
import type { Updateable } from "kysely";
import type { Database, Schema } from "./schema.ts";

/** The model hears the contexts of this many views of a conversation: the last to send one. */
export const MAX_CONTEXTS = 10;

/** A view that the relay has found to be this user's. */
export interface ViewKey {
  id: string;
  userId: string;
  conversationId: string;
}

export type ViewState = Record<string, unknown> | null;

export interface ModelContext {
  content?: ContentBlock[];
  structuredContent?: Record<string, unknown>;
}

/** Names a view, and orders it among those of its conversation. */
export interface ViewOrigin {
  viewId: string;
  server: string;
  createdAt: number;
}

const orNull = (value: unknown): string | null => (value === null ? null : JSON.stringify(value));

/** What outlasts a view's frame. A view has no row until it has something to keep. */
export class Views {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async saved(userId: string, id: string): Promise<{ state: ViewState; hasFailure: boolean }> {
    const row = await this.#db
      .selectFrom("views")
      .select(["state", "failure"])
      .where("id", "=", id)
      .where("user_id", "=", userId)
      .executeTakeFirst();
    return { state: JSON.parse(row?.state ?? "null"), hasFailure: Boolean(row?.failure) };
  }

  saveState(view: ViewKey, state: ViewState): Promise<void> {
    return this.#save(view, { state: orNull(state) });
  }

  saveHeight(view: ViewKey, height: number): Promise<void> {
    return this.#save(view, { height });
  }

  /** `told` is the exact text that the model gets. */
  saveFailure(view: ViewKey, told: string | null): Promise<void> {
    return this.#save(view, { failure: orNull(told) });
  }

  saveContext(view: ViewKey, context: ModelContext | null, preview: string): Promise<void> {
    return this.#save(view, {
      context: orNull(context),
      context_at: context && Date.now(),
      context_preview: context && JSON.stringify(preview),
    });
  }

  async heights(userId: string, conversationId: string): Promise<Record<string, number>> {
    const rows = await this.#db
      .selectFrom("views")
      .select(["id", "height"])
      .where("conversation_id", "=", conversationId)
      .where("user_id", "=", userId)
      .execute();
    return Object.fromEntries(rows.flatMap(({ id, height }) => (height ? [[id, height]] : [])));
  }

  contexts(userId: string, conversationId: string): Promise<[ViewOrigin, ModelContext][]> {
    return this.#read("context", userId, conversationId);
  }

  contextPreviews(userId: string, conversationId: string): Promise<[ViewOrigin, string][]> {
    return this.#read("context_preview", userId, conversationId);
  }

  failures(userId: string, conversationId: string): Promise<[ViewOrigin, string][]> {
    return this.#read("failure", userId, conversationId);
  }

  /** The apps behind this user's latest views, latest first, with repeats. */
  recentApps(userId: string): Promise<{ server: string; resourceUri: string | null }[]> {
    return this.#withCalls(userId)
      .select(["server", "resource_uri as resourceUri"])
      .orderBy("updated_at", "desc")
      .limit(30)
      .execute();
  }

  /** Names the last message that the user wrote, as against those that apps sent. */
  async lastTyped(userId: string, conversationId: string): Promise<string | null> {
    const row = await this.#db
      .selectFrom("messages")
      .innerJoin("conversations", "conversations.id", "messages.conversation_id")
      .select("messages.id")
      .where("conversation_id", "=", conversationId)
      .where("user_id", "=", userId)
      .where("role", "=", "user")
      .where("metadata", "not like", '%"fromApp":%')
      .orderBy("position", "desc")
      .limit(1)
      .executeTakeFirst();
    return row?.id ?? null;
  }

  async #read<Value>(
    column: "context" | "context_preview" | "failure",
    userId: string,
    conversationId: string,
  ): Promise<[ViewOrigin, Value][]> {
    const rows = await this.#withCalls(userId)
      .select(["views.id as viewId", "server", "created_at as createdAt"])
      .select((eb) => eb.ref(column).$notNull().as("json"))
      .where("views.conversation_id", "=", conversationId)
      .where(column, "is not", null)
      .$if(column !== "failure", (query) =>
        query.orderBy("context_at", "desc").orderBy("views.id").limit(MAX_CONTEXTS),
      )
      .execute();
    return rows.map(({ json, ...origin }) => [origin, JSON.parse(json)]);
  }

  #withCalls(userId: string) {
    return this.#db
      .selectFrom("views")
      .innerJoin("tool_calls", "tool_calls.id", "views.id")
      .where("views.user_id", "=", userId);
  }

  async #save(view: ViewKey, columns: Updateable<Schema["views"]>): Promise<void> {
    const change = { ...columns, updated_at: Date.now() };
    await this.#db
      .insertInto("views")
      .values({
        ...change,
        id: view.id,
        user_id: view.userId,
        conversation_id: view.conversationId,
      })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(change))
      .execute();
  }
}
