import { randomUUID } from "node:crypto";
import { EventEmitter, setMaxListeners } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { type Channel, GAPS } from "../../live/bus.ts";
import { LiveError } from "../../live/live-error.ts";
import {
  type Choices,
  noChoices,
  ServerChoices,
  WHOLE_SERVER,
} from "../../store/server-choices.ts";
import type { CatalogTool } from "../servers.ts";
import { connectAs, type Shared } from "./connect-as.ts";
import { describeFailure } from "./failures.ts";
import type { ServerConnection } from "./server-connection.ts";
import { fingerprint } from "./tools/fingerprint.ts";

/** Something that a user did on one replica, and that every replica must follow. */
type Change =
  | { kind: "choices" }
  /** Changes may have been missed. */
  | { kind: "gap" }
  | { kind: "reconnect" | "account"; server: string }
  | { kind: "sign-in-failed"; server: string; message: string };

/** One user's connections, kept in step with the registry and with the user's choices. */
export class UserServers extends EventEmitter<{ change: [] }> {
  readonly connections = new Map<string, ServerConnection>();
  readonly #userId: string;
  readonly #shared: Shared;
  readonly #store: ServerChoices;
  readonly #channel: Channel<Change & { from: string }>;
  readonly #id = randomUUID();
  readonly #lists = new Map<string, EventTarget>();
  #choices = new Map<string, Choices>();
  #lastRead: Promise<unknown> = Promise.resolve();

  constructor(userId: string, shared: Shared) {
    super();
    this.setMaxListeners(0);
    this.#userId = userId;
    this.#shared = shared;
    this.#store = new ServerChoices(shared.db, userId);
    this.#channel = `${userId}/servers`;
  }

  async start(): Promise<void> {
    const { bus, log, signal } = this.#shared;
    const follow = (change: Change & { from?: string }): void => {
      if (change.from === this.#id) return;
      this.#apply(change).catch((err) => log.error({ err }, "a change to servers was missed"));
    };
    await bus.subscribe(this.#channel, follow, signal);
    await bus.subscribe(GAPS, () => follow({ kind: "gap" }), signal);
    await this.#apply({ kind: "choices" });
  }

  choicesFor(server: string): Choices {
    return this.#choices.get(server) ?? noChoices();
  }

  get(server: string): ServerConnection {
    const connection = this.connections.get(server);
    if (connection) return connection;
    const entry = this.#shared.registry.entries.get(server);
    if (!entry) throw new LiveError("not-found", `There is no server named ${server}.`);
    const why = "error" in entry ? `has a fault in its entry: ${entry.error}` : "is switched off.";
    throw new LiveError("unavailable", `${server} ${why}`);
  }

  isAlwaysAllowed({ server, definition }: CatalogTool): boolean {
    const granted = this.#choices.get(server)?.grants.get(definition.name);
    const target = this.connections.get(server)?.config.target;
    return !!granted && !!target && granted === fingerprint(target, definition);
  }

  async alwaysAllow({ server, definition }: CatalogTool): Promise<void> {
    const { target } = this.get(server).config;
    await this.#store.grant(server, definition.name, fingerprint(target, definition));
    await this.announce({ kind: "choices" });
  }

  async revoke(server: string, tool: string): Promise<void> {
    await this.#store.revoke(server, tool);
    await this.announce({ kind: "choices" });
  }

  async switch(server: string, tool: string, on: boolean): Promise<void> {
    await this.#store.switch(server, tool, on);
    await this.announce({ kind: "choices" });
  }

  async finishSignIn(
    server: string,
    flow: string,
    answer: Partial<Record<string, string>>,
  ): Promise<void> {
    const connection = this.connections.get(server);
    if (!connection?.account) return;
    const change = await connection.account.finishSignIn(flow, answer).then(
      (): Change => ({ kind: "account", server }),
      (error): Change => {
        const message = describeFailure(error, connection.config);
        return { kind: "sign-in-failed", server, message };
      },
    );
    await this.announce(change);
  }

  async announce(change: Change): Promise<void> {
    this.#shared.bus.publish(this.#channel, { ...change, from: this.#id });
    await this.#apply(change);
  }

  /** Closes the connections that are no longer wanted as they are, and opens those that are. */
  reconcile(): void {
    const { registry, signal } = this.#shared;
    if (signal.aborted) return;
    for (const [name, connection] of this.connections) {
      const isOff = this.choicesFor(name).off.has(WHOLE_SERVER);
      if (!isOff && isDeepStrictEqual(connection.config, registry.entries.get(name))) continue;
      this.connections.delete(name);
      void connection.close();
    }
    for (const [name, entry] of registry.entries) {
      const { off } = this.choicesFor(name);
      if (!("target" in entry) || off.has(WHOLE_SERVER)) continue;
      if (!this.connections.has(name)) {
        const hooks = { lists: this.#listsOf(name), onChange: () => void this.emit("change") };
        this.connections.set(name, connectAs(this.#userId, entry, this.#shared, hooks));
      }
      this.connections.get(name)?.switchOff(off);
    }
    this.emit("change");
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.connections.values(), (connection) => connection.close()));
  }

  async #apply(change: Change): Promise<void> {
    if (change.kind === "choices") return this.#readChoices();
    if (change.kind === "gap") return this.#catchUp();
    const connection = this.connections.get(change.server);
    if (change.kind === "sign-in-failed") connection?.link.report(new Error(change.message));
    else if (change.kind === "reconnect") connection?.link.restart();
    else await connection?.accountChanged();
  }

  async #catchUp(): Promise<void> {
    await this.#readChoices();
    for (const connection of this.connections.values()) {
      if (await connection.account?.isOutOfStep()) await connection.accountChanged();
    }
  }

  /** One read at a time, so that an older one cannot overwrite a newer. */
  #readChoices(): Promise<void> {
    const read = this.#lastRead.then(async () => {
      this.#choices = await this.#store.byServer();
      this.reconcile();
    });
    this.#lastRead = read.catch(() => {});
    return read;
  }

  #listsOf(server: string): EventTarget {
    const lists = this.#lists.get(server) ?? new EventTarget();
    setMaxListeners(0, lists);
    this.#lists.set(server, lists);
    return lists;
  }
}
