import type { Catalog } from "../servers.ts";
import { BUNDLED_START_MS, CATALOG_WAIT_MS } from "./limits.ts";
import type { ServerConnection } from "./server-connection.ts";
import type { UserServers } from "./user-servers.ts";

/** A server that is down or wants a sign-in offers nothing. One between sessions still does. */
export const isUsable = ({ link }: ServerConnection): boolean =>
  link.state !== "down" && link.state !== "sign-in";

/** Keeps a user's catalog, so that a turn lists nothing and waits for no server twice. */
export class CatalogKeeper {
  readonly #servers: UserServers;
  readonly #startedAt: number;
  readonly #waits = new WeakMap<ServerConnection, Promise<void>>();
  #catalog: Catalog = { tools: [], instructions: [] };
  #sources: unknown[] = [];

  constructor(servers: UserServers, startedAt: number) {
    this.#servers = servers;
    this.#startedAt = startedAt;
  }

  async get(): Promise<Catalog> {
    const { connections } = this.#servers;
    for (const { link } of connections.values()) link.revalidate();
    await Promise.all(Array.from(connections.values(), (connection) => this.#waitOnce(connection)));

    const usable = [...connections.values()].filter((it) => isUsable(it) && it.tools.size > 0);
    const sources = usable.flatMap(({ tools, offer }) => [tools, offer.instructions]);
    const isSame = (source: unknown, index: number): boolean => source === this.#sources[index];
    if (sources.length === this.#sources.length && sources.every(isSame)) return this.#catalog;

    this.#sources = sources;
    this.#catalog = {
      tools: usable.flatMap(({ tools }) => [...tools.values()]),
      instructions: usable.flatMap(({ config, offer }) =>
        offer.instructions ? [{ server: config.name, text: offer.instructions }] : [],
      ),
    };
    return this.#catalog;
  }

  #waitOnce(connection: ServerConnection): Promise<void> {
    const wait = this.#waits.get(connection) ?? this.#whileConnecting(connection);
    this.#waits.set(connection, wait);
    return wait;
  }

  #whileConnecting({ link, config }: ServerConnection): Promise<void> {
    const grace = config.source === "bundled" ? this.#startedAt + BUNDLED_START_MS - Date.now() : 0;
    return new Promise((resolve) => {
      const check = (): void => {
        if (link.state !== "connecting") finish();
      };
      const finish = (): void => {
        clearTimeout(timer);
        this.#servers.off("change", check);
        resolve();
      };
      const timer = setTimeout(finish, Math.max(CATALOG_WAIT_MS, grace));
      this.#servers.on("change", check);
      check();
    });
  }
}
