import { type Dialect, PostgresDialect } from "kysely";

export function postgresAt(url: string): Dialect {
  return new PostgresDialect({
    pool: async () => {
      const { Pool, TypeOverrides, types } = await import("pg");
      // Our bigints are times and counts, which fit a number, as SQLite returns them.
      const numbers = new TypeOverrides();
      numbers.setTypeParser(types.builtins.INT8, Number);
      const pool = new Pool({
        connectionString: url,
        types: numbers,
        connectionTimeoutMillis: 5000,
        // A link that dies in silence would otherwise hold its query for ever.
        keepAlive: true,
        keepAliveInitialDelayMillis: 10_000,
      });
      // A lost connection fails its query and is replaced. Unheard, it would end the process too.
      const ignore = (): void => {};
      return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
    },
  });
}
