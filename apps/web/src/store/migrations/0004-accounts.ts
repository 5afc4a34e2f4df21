import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const person = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.references("auth_users.id").onDelete("cascade");

/** What each of better-auth's tables has. Its dates are ISO 8601 text, in either database. */
function authTable(db: Kysely<unknown>, name: string): CreateTableBuilder<string, string> {
  return db.schema
    .createTable(name)
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("created_at", "text", required)
    .addColumn("updated_at", "text", required);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await authTable(db, "auth_users")
    .addColumn("name", "text", required)
    .addColumn("email", "text", (column) => column.notNull().unique())
    .addColumn("email_verified", "integer", required)
    .addColumn("is_admin", "integer", required)
    .addColumn("image", "text")
    .execute();

  await authTable(db, "auth_sessions")
    .addColumn("user_id", "text", (column) => person(column).notNull())
    .addColumn("token", "text", (column) => column.notNull().unique())
    .addColumn("expires_at", "text", required)
    .addColumn("ip_address", "text")
    .addColumn("user_agent", "text")
    .execute();

  await authTable(db, "auth_credentials")
    .addColumn("user_id", "text", (column) => person(column).notNull())
    .addColumn("provider_id", "text", required)
    .addColumn("account_id", "text", required)
    .addColumn("password", "text")
    .addUniqueConstraint("auth_credentials_key", ["provider_id", "account_id"])
    .execute();

  for (const table of ["auth_sessions", "auth_credentials"]) {
    await db.schema.createIndex(`${table}_by_user`).on(table).column("user_id").execute();
  }

  await db.schema
    .createTable("auth_links")
    .addColumn("token_hash", "text", (column) => column.primaryKey())
    .addColumn("user_id", "text", person)
    .addColumn("issued_by", "text", person)
    .addColumn("expires_at", "bigint", required)
    .execute();

  await db.schema
    .createTable("rate_limits")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("count", "integer", required)
    .addColumn("resets_at", "bigint", required)
    .execute();
}
