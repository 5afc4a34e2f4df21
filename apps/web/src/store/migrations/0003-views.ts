import type { Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("views")
    .addColumn("id", "text", (column) =>
      column.primaryKey().references("tool_calls.id").onDelete("cascade"),
    )
    .addColumn("user_id", "text", (column) => column.notNull())
    .addColumn("conversation_id", "text", (column) => column.notNull())
    .addColumn("updated_at", "bigint", (column) => column.notNull())
    .addColumn("height", "integer")
    .addColumn("failure", "text")
    .addColumn("context_at", "bigint")
    .addColumn("context_preview", "text")
    .addColumn("state", "text")
    .addColumn("context", "text")
    .execute();
  await db.schema
    .createIndex("views_by_conversation")
    .on("views")
    .column("conversation_id")
    .execute();
  await db.schema
    .createIndex("views_by_user")
    .on("views")
    .columns(["user_id", "updated_at"])
    .execute();

  await db.schema
    .createTable("view_offers")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("view_id", "text", (column) =>
      column.notNull().references("tool_calls.id").onDelete("cascade"),
    )
    .addColumn("user_id", "text", (column) => column.notNull())
    .addColumn("made_at", "bigint", (column) => column.notNull())
    .addColumn("lease_until", "bigint", (column) => column.notNull())
    .addColumn("tools", "text", (column) => column.notNull())
    .execute();
  await db.schema.createIndex("view_offers_by_view").on("view_offers").column("view_id").execute();

  await db.schema
    .createTable("view_consents")
    .addColumn("user_id", "text", (column) => column.notNull())
    .addColumn("server", "text", (column) => column.notNull())
    .addColumn("permission", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("view_consents_key", ["user_id", "server", "permission"])
    .execute();
}
