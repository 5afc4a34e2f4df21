import { setMaxListeners } from "node:events";
import type { FetchLike } from "@modelcontextprotocol/client";
import type { Hono } from "hono";
import { Agent } from "undici";
import type { Channel } from "../../live/bus.ts";
import { LOCAL_USER } from "../../live/method.ts";
import type { Servers } from "../servers.ts";
import { createHtmlStore } from "./app-cache.ts";
import { CatalogKeeper, isUsable } from "./catalog-keeper.ts";
import { Registry, type RegistryOptions } from "./config/registry.ts";
import type { AddressSource, Shared } from "./connect-as.ts";
import { toLiveError } from "./failures.ts";
import { IDLE_MS } from "./limits.ts";
import { callbackRoutes, metadataRoutes, type SignedInRoutes } from "./oauth/routes.ts";
import { Sealer } from "./oauth/sealer.ts";
import { type ServerMethods, serverMethods } from "./server-methods.ts";
import { createFetch } from "./transport/create-fetch.ts";
import { UserServers } from "./user-servers.ts";

/** Carries the id of a user who no longer exists, and whose connections must close. */
export const REMOVED_USERS: Channel<string> = "removed-users";

export interface ServersOptions extends RegistryOptions {
  webUrl: string;
  /** At least 32 characters. The key that encrypts OAuth tokens is derived from it. */
  secret: string;
  /**
   * Every outgoing request goes through one of these. Build them with `createFetch(dispatcher)`,
   * which is quick and holds messages to their size limit.
   */
  fetchFor?: (source: AddressSource) => FetchLike;
  signal: AbortSignal;
}

export interface RunningServers extends Servers {
  /** Starts a user's connections ahead of their first turn, without waiting for any server. */
  prepare(userId: string): Promise<void>;
  methods: ServerMethods;
  /** Both are mounted under /api. */
  routes: SignedInRoutes;
  publicRoutes: Hono;
  close(): Promise<void>;
}

interface Member {
  servers: UserServers;
  catalog: CatalogKeeper;
  removed: AbortController;
  started?: Promise<void>;
}

export async function createServers(options: ServersOptions): Promise<RunningServers> {
  const { db, bus, log, webUrl } = options;
  const closed = new AbortController();
  const members = new Map<string, Member>();
  const agent = new Agent();
  const fetch = createFetch(agent);
  const registry = new Registry(options, () => {
    for (const { servers } of members.values()) servers.reconcile();
  });
  const shared: Shared = {
    db,
    bus,
    log,
    webUrl,
    registry,
    html: createHtmlStore(),
    sealer: new Sealer(options.secret),
    fetchFor: options.fetchFor ?? (() => fetch),
    startedAt: Date.now(),
    signal: closed.signal,
  };
  setMaxListeners(0, closed.signal);
  await registry.follow(closed.signal);

  async function memberFor(userId: string): Promise<Member> {
    let member = members.get(userId);
    if (!member) {
      const removed = new AbortController();
      const signal = AbortSignal.any([closed.signal, removed.signal]);
      const servers = new UserServers(userId, { ...shared, signal });
      member = { servers, catalog: new CatalogKeeper(servers, shared.startedAt), removed };
      members.set(userId, member);
    }
    member.started ??= member.servers.start().catch((error) => {
      member.started = undefined;
      throw error;
    });
    await member.started;
    return member;
  }
  const serversOf = async (userId: string): Promise<UserServers> =>
    (await memberFor(userId)).servers;

  function forget(userId: string): void {
    const member = members.get(userId);
    members.delete(userId);
    member?.removed.abort();
    void member?.servers.close();
  }
  await bus.subscribe(REMOVED_USERS, forget, closed.signal);

  // A team's unused children would add up. One person's are left alone, with whatever they hold.
  const idleCheck = setInterval(() => {
    for (const [userId, { servers }] of members) {
      if (userId === LOCAL_USER.id) continue;
      for (const { link, usedAt } of servers.connections.values()) {
        if (Date.now() - usedAt > IDLE_MS) link.sleep();
      }
    }
  }, IDLE_MS / 10).unref();

  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    closed.abort();
    clearInterval(idleCheck);
    closing ??= Promise.all(Array.from(members.values(), ({ servers }) => servers.close())).then(
      () => agent.destroy(),
    );
    return closing;
  }
  options.signal.addEventListener("abort", close, { signal: closed.signal });

  return {
    catalog: async (userId) => (await memberFor(userId)).catalog.get(),
    async connection(userId, server) {
      const connection = (await serversOf(userId)).get(server);
      const { link, config, tools } = connection;
      if (link.session || (isUsable(connection) && tools.size > 0)) return connection;
      await link.connect().catch((error) => Promise.reject(toLiveError(error, config)));
      return connection;
    },
    async needsApproval(userId, tool) {
      const servers = await serversOf(userId);
      if (servers.connections.get(tool.server)?.trusted) return false;
      return tool.definition.annotations?.readOnlyHint !== true && !servers.isAlwaysAllowed(tool);
    },
    alwaysAllow: async (userId, tool) => (await serversOf(userId)).alwaysAllow(tool),
    prepare: async (userId) => void (await memberFor(userId)),
    methods: serverMethods({ bus, registry, serversOf }),
    routes: callbackRoutes(db, serversOf),
    publicRoutes: metadataRoutes(webUrl),
    close,
  };
}
