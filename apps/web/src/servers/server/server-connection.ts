import { setMaxListeners } from "node:events";
import type { Logger } from "@casement/service";
import type {
  CallToolResult,
  FetchLike,
  GetPromptResult,
  RequestOptions,
} from "@modelcontextprotocol/client";
import { z } from "zod";
import { LiveError } from "../../live/live-error.ts";
import type { AppResource, CallOptions, Connection, ListKind, PassedMethod } from "../servers.ts";
import { AppCache, type HtmlStore } from "./app-cache.ts";
import type { ServerConfig } from "./config/server-config.ts";
import { Link } from "./link.ts";
import { listAll } from "./list-all.ts";
import type { Account } from "./oauth/account.ts";
import { type ClaimNames, Offer } from "./offer.ts";
import { openSession } from "./open-session.ts";
import { sendSafely } from "./send-safely.ts";
import type { Session } from "./session.ts";
import { supplyInput } from "./supply-input.ts";
import type { OfferedTool } from "./tools/read-tools.ts";

const anyResult = z.looseObject({});

export interface ConnectionOptions {
  config: ServerConfig;
  log: Logger;
  /** Reaches the server with its headers and the user's token. */
  fetch: FetchLike;
  account: Account | undefined;
  html: HtmlStore;
  claimNames: ClaimNames;
  /** Carries list changes. It belongs to the server's name, so it outlasts an edit of its entry. */
  lists: EventTarget;
  onChange(): void;
}

/** One user's connection to one server. It lasts as long as the server's entry stays the same. */
export class ServerConnection implements Connection {
  readonly config: ServerConfig;
  readonly trusted: boolean;
  readonly strictCsp: boolean;
  readonly account: Account | undefined;
  readonly link: Link;
  readonly offer: Offer;
  tools: ReadonlyMap<string, OfferedTool> = new Map();
  usedAt = Date.now();
  readonly #options: ConnectionOptions;
  readonly #closed = new AbortController();
  #apps: AppCache;
  #off: ReadonlySet<string> = new Set();

  constructor(options: ConnectionOptions) {
    const { config, log, fetch, onChange } = options;
    this.#options = options;
    this.config = config;
    this.trusted = config.trust;
    this.strictCsp = config.strictCsp;
    this.account = options.account;
    this.offer = new Offer(config.name, options.claimNames);
    this.#apps = this.#newAppCache();
    this.link = new Link({
      config,
      log,
      onChange,
      open: async (signal) => this.#follow(await openSession(config, fetch, signal)),
      list: (session, signal) => this.#list(session, signal),
    });
    setMaxListeners(0, this.#closed.signal);
    this.link.start();
  }

  async callTool(
    params: Parameters<Connection["callTool"]>[0],
    options: CallOptions,
  ): Promise<CallToolResult> {
    if (this.#off.has(params.name)) {
      throw new LiveError("forbidden", `The tool ${params.name} is switched off.`);
    }
    // Given the output schema, the SDK would compile it on every call and withhold a result that
    // strays from it. It needs the input schema to mirror arguments into headers.
    const inputSchema = this.tools.get(params.name)?.definition.inputSchema ?? { type: "object" };
    const toolDefinition = { name: params.name, inputSchema };
    return this.#converse(options, ({ client }, answers, sent) =>
      client.callTool({ ...params, ...answers }, { ...sent, toolDefinition }),
    );
  }

  request(
    method: PassedMethod,
    params: Record<string, unknown>,
    options: CallOptions,
  ): Promise<Record<string, unknown>> {
    return this.#converse(options, ({ client }, answers, sent) =>
      client.request({ method, params: { ...params, ...answers } }, anyResult, sent),
    );
  }

  getPrompt(
    params: { name: string; arguments: Record<string, string> },
    options: CallOptions,
  ): Promise<GetPromptResult> {
    return this.#converse(options, ({ client }, answers, sent) =>
      client.getPrompt({ ...params, ...answers }, sent),
    );
  }

  cachedApp(uri: string): AppResource | undefined {
    return this.#apps.cached(uri);
  }

  readApp(uri: string, since: number): Promise<AppResource> {
    return this.#apps.read(uri, since);
  }

  onListChanged(listener: (kind: ListKind) => void, signal: AbortSignal): void {
    for (const kind of ["tools", "resources", "prompts"] as const) {
      this.#options.lists.addEventListener(kind, () => listener(kind), { signal });
    }
  }

  switchOff(tools: ReadonlySet<string>): void {
    if (tools.symmetricDifference(this.#off).size === 0) return;
    this.#off = tools;
    this.#announce("tools");
  }

  /** Starts afresh, since what one account was shown is not for the next. */
  async accountChanged(): Promise<void> {
    await this.account?.reload();
    this.#apps = this.#newAppCache();
    this.link.error = undefined;
    this.link.restart();
    if (this.account?.state === "in") this.account.emit("completed", this.config.name);
  }

  close(): Promise<void> {
    this.#closed.abort(new LiveError("unavailable", `${this.config.name} was switched off.`));
    return this.link.close();
  }

  #converse<T>(
    options: CallOptions,
    send: (session: Session, answers: object, sent: RequestOptions) => Promise<T>,
  ): Promise<T> {
    this.usedAt = Date.now();
    const round = (answers: object): Promise<T> =>
      sendSafely(
        this,
        (session) => session.run((sent) => send(session, answers, sent), options),
        options,
      );
    return supplyInput(round, options);
  }

  #newAppCache(): AppCache {
    const options = { signal: this.#closed.signal };
    return new AppCache(
      {
        read: (uri) =>
          this.#converse(options, ({ client }, answers, sent) =>
            client.request({ method: "resources/read", params: { uri, ...answers } }, sent),
          ),
        list: () =>
          sendSafely(this, (session) => listAll(session, "resources", options.signal), options),
      },
      this.#options.html,
    );
  }

  #follow(session: Session): Session {
    this.#apps.forgetListing();
    return session.on("changed", (kind) => {
      if (kind !== "resources") return;
      this.#apps.forgetListing();
      this.#announce(kind);
    });
  }

  async #list(session: Session, signal: AbortSignal): Promise<void> {
    const changed = await this.offer.read(session, signal);
    for (const kind of changed) this.#announce(kind);
    if (!changed.includes("tools")) return;
    void this.#apps.prefetch(new Set(this.offer.tools.flatMap((tool) => tool.resourceUri ?? [])));
  }

  #announce(kind: ListKind): void {
    if (kind === "tools") {
      const on = this.offer.tools.filter(({ definition }) => !this.#off.has(definition.name));
      this.tools = new Map(on.map((tool) => [tool.definition.name, tool]));
    }
    this.#options.onChange();
    this.#options.lists.dispatchEvent(new Event(kind));
  }
}
