import type { Logger } from "@casement/service";
import type { Hono } from "hono";
import type { UserRoutes } from "../../http/create-api.ts";
import type { Door } from "../../http/door.ts";
import type { Bus } from "../../live/bus.ts";
import { LOCAL_USER, type Methods } from "../../live/method.ts";
import type { ServersOptions } from "../../servers/server/create-servers.ts";
import type { Database } from "../../store/schema.ts";
import { type ExposureSettings, reasonForAccounts } from "./check-exposure.ts";

export interface AccountsOptions {
  settings: ExposureSettings;
  webUrl: string;
  secret: string;
  db: Database;
  bus: Bus;
  log: Logger;
  signal: AbortSignal;
}

export interface Accounts {
  enabled: boolean;
  door: Door;
  publicRoutes: Hono[];
  routes: UserRoutes[];
  methods: Methods;
  /** Throws a `LiveError` if this person has used the model too often just now. */
  admitTurn?: (userId: string) => Promise<void>;
  fetchFor?: ServersOptions["fetchFor"];
}

/** Everyone's accounts or, on loopback, the one local user, for whom none of that code is loaded. */
export async function openAccounts(options: AccountsOptions): Promise<Accounts> {
  if (reasonForAccounts(options.settings, options.webUrl)) {
    const { createAccounts } = await import("./create-accounts.ts");
    return createAccounts(options);
  }
  const door: Door = { authenticate: async () => LOCAL_USER };
  return { enabled: false, door, publicRoutes: [], routes: [], methods: {} };
}
