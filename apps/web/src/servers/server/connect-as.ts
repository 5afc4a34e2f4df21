import type { Logger } from "@casement/service";
import type { FetchLike } from "@modelcontextprotocol/client";
import type { Bus } from "../../live/bus.ts";
import { claimToolNames } from "../../store/claim-tool-names.ts";
import { OAuthRecords } from "../../store/oauth-records.ts";
import type { Database } from "../../store/schema.ts";
import type { HtmlStore } from "./app-cache.ts";
import type { Registry } from "./config/registry.ts";
import type { ServerConfig } from "./config/server-config.ts";
import { Account, OAUTH_REQUEST_TIMEOUT_MS } from "./oauth/account.ts";
import { authorizedFetch } from "./oauth/authorized-fetch.ts";
import { machineTokens } from "./oauth/machine-tokens.ts";
import type { Sealer } from "./oauth/sealer.ts";
import { type ConnectionOptions, ServerConnection } from "./server-connection.ts";

/** Who chose an address: the operator, someone in the browser, or a server. */
export type AddressSource = "file" | "browser" | "discovered";

/** What all users' connections have in common. */
export interface Shared {
  db: Database;
  bus: Bus;
  log: Logger;
  registry: Registry;
  html: HtmlStore;
  sealer: Sealer;
  webUrl: string;
  fetchFor(source: AddressSource): FetchLike;
  startedAt: number;
  signal: AbortSignal;
}

type Hooks = Pick<ConnectionOptions, "lists" | "onChange">;

function access(
  { db, sealer, webUrl, fetchFor }: Shared,
  userId: string,
  { name, source, target }: ServerConfig,
  onChange: () => void,
): Pick<ConnectionOptions, "fetch" | "account"> {
  const discovered = fetchFor("discovered");
  if (target.type === "stdio") return { fetch: discovered, account: undefined };

  const { origin } = new URL(target.url);
  const configured = fetchFor(source === "browser" ? "browser" : "file");
  const routed: FetchLike = (url, init) =>
    ((url instanceof URL ? url : new URL(url)).origin === origin ? configured : discovered)(
      url,
      init,
    );
  const fetch: FetchLike = (url, init) =>
    routed(url, { ...init, signal: AbortSignal.timeout(OAUTH_REQUEST_TIMEOUT_MS) });

  if (Object.keys(target.headers).some((header) => header.toLowerCase() === "authorization")) {
    return { fetch: authorizedFetch(routed, target, undefined), account: undefined };
  }
  if (target.oauth.grant === "client_credentials") {
    const tokens = machineTokens(target, fetch);
    return { fetch: authorizedFetch(routed, target, tokens), account: undefined };
  }
  const records = new OAuthRecords(db, userId, name);
  const owner = JSON.stringify([userId, name, target.url]);
  const account = new Account({ records, sealer, owner, target, webUrl, fetch, onChange });
  return { fetch: authorizedFetch(routed, target, account), account };
}

/** Connects to a server on one user's behalf. */
export function connectAs(
  userId: string,
  config: ServerConfig,
  shared: Shared,
  hooks: Hooks,
): ServerConnection {
  const { db, log, html, registry } = shared;
  return new ServerConnection({
    config,
    log,
    html,
    claimNames: (tools) => {
      const configured = [...registry.entries.keys()];
      return claimToolNames(db, { userId, server: config.name, tools, configured });
    },
    ...access(shared, userId, config, hooks.onChange),
    ...hooks,
  });
}
