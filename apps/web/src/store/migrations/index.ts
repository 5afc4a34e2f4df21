import type { Migration } from "kysely/migration";
import * as conversations from "./0001-conversations.ts";
import * as servers from "./0002-servers.ts";
import * as views from "./0003-views.ts";
import * as accounts from "./0004-accounts.ts";

/** Run in order of name. A released migration never changes: add another. */
export const migrations: Record<string, Migration> = {
  "0001-conversations": conversations,
  "0002-servers": servers,
  "0003-views": views,
  "0004-accounts": accounts,
};
