import type { CallToolResult } from "@modelcontextprotocol/client";
import type { Selectable } from "kysely";
import type { Database, Schema } from "./schema.ts";
import type { StoredCall } from "./stored-call.ts";

/** Results up to this many characters travel with their conversation. */
export const INLINE_RESULT_LENGTH = 32_000;

/** What the relay needs in order to serve a view. */
export interface ViewOwner {
  conversationId: string;
  server: string;
  resourceUri: string;
  createdAt: number;
}

/** A finished call as the model hears of it. It holds nothing of the result but `told`. */
export interface ToldCall {
  id: string;
  modelName: string;
  input: Record<string, unknown>;
  told: string | null;
}

type Row = Omit<Selectable<Schema["tool_calls"]>, "user_id" | "told" | "result_length">;

const parse = <T>(json: string | null): T | null => (json === null ? null : JSON.parse(json));

const toCall = (row: Row): StoredCall => ({
  id: row.id,
  conversationId: row.conversation_id,
  messageId: row.message_id,
  server: row.server,
  tool: JSON.parse(row.tool),
  modelName: row.model_name,
  resourceUri: row.resource_uri,
  released: row.released === 1,
  state: row.state,
  input: JSON.parse(row.input),
  result: parse(row.result),
  cancellation: parse(row.cancellation),
  createdAt: row.created_at,
});

export class ToolCalls {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /**
   * `told` is the exact text that the model gets as this call's outcome. False if the call has been
   * given up, after which only an outcome is stored.
   */
  async save(userId: string, call: StoredCall, told: string | null = null): Promise<boolean> {
    const result = call.result && JSON.stringify(call.result);
    const progress = {
      released: call.released ? 1 : 0,
      state: call.state,
      input: JSON.stringify(call.input),
      cancellation: call.cancellation && JSON.stringify(call.cancellation),
      told: told === null ? null : JSON.stringify(told),
      result_length: result?.length ?? 0,
      result,
    } as const;
    const hasEnded = call.state === "done" || call.state === "cancelled";
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto("tool_calls")
      .values({
        id: call.id,
        user_id: userId,
        conversation_id: call.conversationId,
        message_id: call.messageId,
        server: call.server,
        tool: JSON.stringify(call.tool),
        model_name: call.modelName,
        resource_uri: call.resourceUri,
        created_at: call.createdAt,
        ...progress,
      })
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet(({ ref }) => ({
            released: ref("excluded.released"),
            state: ref("excluded.state"),
            input: ref("excluded.input"),
            cancellation: ref("excluded.cancellation"),
            told: ref("excluded.told"),
            result_length: ref("excluded.result_length"),
            result: ref("excluded.result"),
          }))
          .where((eb) => (hasEnded ? eb.lit(true) : eb("tool_calls.state", "!=", "cancelled"))),
      )
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows !== 0n;
  }

  /** The calls in these messages, each with its result only if that is small. */
  async inMessages(userId: string, conversationId: string, ids: string[]): Promise<StoredCall[]> {
    if (ids.length === 0) return [];
    const rows = await this.#in(userId, conversationId)
      .select((eb) =>
        eb
          .case()
          .when("result_length", "<=", INLINE_RESULT_LENGTH)
          .thenRef("result")
          .end()
          .as("result"),
      )
      .where("message_id", "in", ids)
      .execute();
    return rows.map(toCall);
  }

  async whole(userId: string, conversationId: string): Promise<StoredCall[]> {
    const calls = this.#in(userId, conversationId).select("result").orderBy("created_at");
    return (await calls.execute()).map(toCall);
  }

  async result(userId: string, id: string): Promise<CallToolResult | null> {
    const row = await this.#of(userId).select("result").where("id", "=", id).executeTakeFirst();
    return parse(row?.result ?? null);
  }

  async told(userId: string, id: string): Promise<string | null> {
    const row = await this.#of(userId).select("told").where("id", "=", id).executeTakeFirst();
    return parse(row?.told ?? null);
  }

  async toldIn(userId: string, conversationId: string): Promise<ToldCall[]> {
    const rows = await this.#of(userId)
      .select(["id", "model_name", "input", "told"])
      .where("conversation_id", "=", conversationId)
      .execute();
    return rows.flatMap(({ id, model_name, input, told }) =>
      model_name === null
        ? []
        : [{ id, modelName: model_name, input: JSON.parse(input), told: parse<string>(told) }],
    );
  }

  /** Finds a view of this user's. A call that awaits or was denied approval has none. */
  viewOwner(userId: string, viewId: string): Promise<ViewOwner | undefined> {
    return this.#of(userId)
      .select(["conversation_id as conversationId", "server", "resource_uri as resourceUri"])
      .select("created_at as createdAt")
      .where("id", "=", viewId)
      .where("released", "=", 1)
      .where("resource_uri", "is not", null)
      .$narrowType<{ resourceUri: string }>()
      .executeTakeFirst();
  }

  #in(userId: string, conversationId: string) {
    return this.#of(userId)
      .select(["id", "conversation_id", "message_id", "server", "tool", "model_name"])
      .select(["resource_uri", "released", "state", "input", "cancellation", "created_at"])
      .where("conversation_id", "=", conversationId);
  }

  #of(userId: string) {
    return this.#db.selectFrom("tool_calls").where("user_id", "=", userId);
  }
}
