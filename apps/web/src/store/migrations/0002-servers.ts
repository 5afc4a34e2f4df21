import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  const perServer = (table: string) =>
    db.schema
      .createTable(table)
      .addColumn("user_id", "text", required)
      .addColumn("server", "text", required);

  await db.schema
    .createTable("added_servers")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("url", "text", required)
    .execute();
  await perServer("switched_off")
    .addColumn("tool", "text", required)
    .addPrimaryKeyConstraint("switched_off_key", ["user_id", "server", "tool"])
    .execute();
  await perServer("tool_grants")
    .addColumn("tool", "text", required)
    .addColumn("fingerprint", "text", required)
    .addPrimaryKeyConstraint("tool_grants_key", ["user_id", "server", "tool"])
    .execute();
  await perServer("tool_names")
    .addColumn("tool", "text", required)
    .addPrimaryKeyConstraint("tool_names_key", ["user_id", "tool"])
    .execute();
  await perServer("oauth_credentials")
    .addColumn("refreshing_until", "bigint", required)
    .addColumn("sealed", "text", required)
    .addPrimaryKeyConstraint("oauth_credentials_key", ["user_id", "server"])
    .execute();
  await perServer("oauth_flows")
    .addColumn("state", "text", (column) => column.primaryKey())
    .addColumn("expires_at", "bigint", required)
    .addColumn("sealed", "text", required)
    .execute();
}
