import type { Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("conversations")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("user_id", "text", (column) => column.notNull())
    .addColumn("title", "text", (column) => column.notNull())
    .addColumn("search_text", "text", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("updated_at", "bigint", (column) => column.notNull())
    .addColumn("answer_id", "text")
    .addColumn("lease_until", "bigint")
    .execute();
  await db.schema
    .createIndex("conversations_by_user")
    .on("conversations")
    .columns(["user_id", "updated_at", "id"])
    .execute();
  await db.schema
    .createIndex("conversations_by_lease")
    .on("conversations")
    .column("lease_until")
    .execute();

  // Large columns come last: SQLite reads a row up to the last column that a query needs.
  await db.schema
    .createTable("messages")
    .addColumn("conversation_id", "text", (column) =>
      column.notNull().references("conversations.id").onDelete("cascade"),
    )
    .addColumn("position", "integer", (column) => column.notNull())
    .addColumn("id", "text", (column) => column.notNull())
    .addColumn("role", "text", (column) => column.notNull())
    .addColumn("search_text", "text", (column) => column.notNull())
    .addColumn("metadata", "text", (column) => column.notNull())
    .addColumn("parts", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("messages_key", ["conversation_id", "position"])
    .addUniqueConstraint("messages_id", ["conversation_id", "id"])
    .execute();

  await db.schema
    .createTable("tool_calls")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("user_id", "text", (column) => column.notNull())
    .addColumn("conversation_id", "text", (column) => column.notNull())
    .addColumn("message_id", "text", (column) => column.notNull())
    .addColumn("server", "text", (column) => column.notNull())
    .addColumn("model_name", "text")
    .addColumn("resource_uri", "text")
    .addColumn("released", "integer", (column) => column.notNull())
    .addColumn("state", "text", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("result_length", "integer", (column) => column.notNull())
    .addColumn("cancellation", "text")
    .addColumn("tool", "text", (column) => column.notNull())
    .addColumn("input", "text", (column) => column.notNull())
    .addColumn("told", "text")
    .addColumn("result", "text")
    .addForeignKeyConstraint(
      "tool_calls_message",
      ["conversation_id", "message_id"],
      "messages",
      ["conversation_id", "id"],
      (key) => key.onDelete("cascade"),
    )
    .execute();
  await db.schema
    .createIndex("tool_calls_by_message")
    .on("tool_calls")
    .columns(["conversation_id", "message_id"])
    .execute();
}
