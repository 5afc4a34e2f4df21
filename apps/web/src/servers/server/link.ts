import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "@casement/service";
import { ProtocolError } from "@modelcontextprotocol/client";
import type { ServerState } from "../overview.ts";
import type { ServerConfig } from "./config/server-config.ts";
import { describeFailure, SignInRequired } from "./failures.ts";
import { CONNECT_TIMEOUT_MS, LIST_LIFETIME_MS } from "./limits.ts";
import type { Session } from "./session.ts";
import { ChildExited } from "./transport/stdio-transport.ts";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 30_000;
/** A session that lasted this long was healthy, and its loss starts the backoff afresh. */
const HEALTHY_MS = 10_000;
/** A call waits for a restart that is due this soon. */
const WORTH_WAITING_MS = 2000;
const RELIST_PAUSE_MS = 100;
/** The bundled server starts along with the host, so its first failures mean little. */
const BUNDLED_FREE_RETRIES = 50;

export interface LinkOptions {
  config: ServerConfig;
  log: Logger;
  open(signal: AbortSignal): Promise<Session>;
  /** Reads what the server offers. A session is ready only after this. */
  list(session: Session, signal: AbortSignal): Promise<void>;
  onChange(): void;
}

/** Keeps one session with a server alive: it connects, backs off, renews and sleeps. */
export class Link {
  state: Extract<ServerState, "connecting" | "ready" | "idle" | "down" | "sign-in"> = "connecting";
  error: string | undefined;
  session: Session | undefined;
  readonly #options: LinkOptions;
  readonly #closed = new AbortController();
  readonly #retiring = new Set<Promise<unknown>>();
  #opening: { session: Promise<Session>; controller: AbortController } | undefined;
  #retry: NodeJS.Timeout | undefined;
  #retryAt = 0;
  #failures: number;
  #openedAt = 0;
  #listedAt = 0;
  #relisting: "no" | "yes" | "again" = "no";

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#failures = options.config.source === "bundled" ? -BUNDLED_FREE_RETRIES : 0;
  }

  /** A remote server that is down is tried at once. A program is restarted only when it is due. */
  async connect(): Promise<Session> {
    this.#closed.signal.throwIfAborted();
    if (this.session) return this.session;
    if (!this.#opening) {
      const wait = this.#options.config.target.type === "stdio" ? this.#retryAt - Date.now() : 0;
      if (wait > WORTH_WAITING_MS) throw new Error(this.error);
      const controller = new AbortController();
      this.#opening = { controller, session: this.#open(wait, controller) };
    }
    const { session, controller } = this.#opening;
    return session.catch((error) => {
      if (controller.signal.reason === REPLACED) return this.connect();
      throw error;
    });
  }

  start(): void {
    this.connect().catch(() => {});
  }

  restart(): void {
    this.#drop();
    this.#failures = 0;
    this.#retryAt = 0;
    this.#become("connecting");
    this.start();
  }

  /** Gives up a session that is of no more use, and arranges for the next. */
  lose(session: Session, reason: unknown): void {
    if (session !== this.session) return;
    this.#drop();
    if (Date.now() - this.#openedAt > HEALTHY_MS) this.#failures = 0;
    this.#fail(reason, this.#failures < 3 ? "connecting" : "down");
  }

  /** Brings old knowledge of a remote server up to date, in the background. */
  revalidate(): void {
    if (this.state === "down" && !this.#retry) this.start();
    const isFresh = Date.now() - this.#listedAt < LIST_LIFETIME_MS;
    if (isFresh || this.#options.config.target.type === "stdio") return;
    if (this.state === "idle") this.start();
    else if (this.session) void this.#relist(this.session);
  }

  sleep(): void {
    if (this.session?.busy || this.#opening) return;
    this.#drop();
    if (this.state === "ready" || this.state === "connecting") this.#become("idle");
  }

  report(reason: unknown): void {
    const { config, log } = this.#options;
    const error = describeFailure(reason, config);
    const cause = reason instanceof ChildExited ? reason.summary : error;
    if (error !== this.error && this.#failures >= 0) {
      log.warn({ server: config.name, cause }, "server failed");
    }
    this.error = error;
    this.#options.onChange();
  }

  async close(): Promise<void> {
    this.#closed.abort(new Error("It was switched off or changed."));
    this.#drop();
    await Promise.allSettled(this.#retiring);
  }

  async #open(wait: number, controller: AbortController): Promise<Session> {
    const { signal } = controller;
    const silent = new Error(`It did not answer within ${CONNECT_TIMEOUT_MS / 1000} s.`);
    const deadline = setTimeout(() => controller.abort(silent), CONNECT_TIMEOUT_MS);
    this.#stopRetrying();
    let session: Session | undefined;
    try {
      await (wait > 0 ? sleep(wait, undefined, { signal }) : undefined);
      session = await this.#options.open(signal);
      await this.#adopt(session, signal);
      return session;
    } catch (error) {
      if (session) this.#await(session.retire(this.#closed.signal));
      if (signal.reason !== REPLACED) {
        this.#opening = undefined;
        this.#fail(error, this.#failures < 0 ? "connecting" : "down");
      }
      throw error;
    } finally {
      clearTimeout(deadline);
    }
  }

  async #adopt(session: Session, signal: AbortSignal): Promise<void> {
    let changedMeanwhile = false;
    const relist = (): void => {
      if (session === this.session) void this.#relist(session);
      else changedMeanwhile = true;
    };
    session.on("changed", (kind) => kind !== "resources" && relist()).on("doubt", relist);
    session.on("lost", (reason) => this.lose(session, reason));
    await this.#options.list(session, signal);
    signal.throwIfAborted();
    if (!session.client.transport) throw new Error("It closed the connection.");

    this.session = session;
    this.#opening = undefined;
    this.#openedAt = this.#listedAt = Date.now();
    if (this.#failures < 0 || this.state !== "connecting") this.error = undefined;
    this.#failures = Math.max(0, this.#failures);
    this.#become("ready");
    if (changedMeanwhile) relist();
  }

  async #relist(session: Session): Promise<void> {
    const wasRunning = this.#relisting !== "no";
    this.#relisting = wasRunning ? "again" : "yes";
    this.#listedAt = Date.now();
    if (wasRunning) return;
    try {
      await this.#options.list(session, this.#closed.signal);
    } catch (error) {
      if (error instanceof ProtocolError) this.report(error);
      else this.lose(session, session.hasExpired(error) ? undefined : error);
    }
    await sleep(RELIST_PAUSE_MS);
    const again = this.#relisting === "again";
    this.#relisting = "no";
    if (again && this.session) void this.#relist(this.session);
  }

  #fail(reason: unknown, state: "connecting" | "down"): void {
    if (reason instanceof SignInRequired) {
      this.#become("sign-in");
      return;
    }
    if (reason) this.report(reason);
    const delay = Math.min(FIRST_RETRY_MS * 2 ** Math.max(0, this.#failures++), LONGEST_RETRY_MS);
    this.#retryAt = Date.now() + delay;
    this.#retry = setTimeout(() => this.start(), delay);
    this.#become(state);
  }

  #become(state: Link["state"]): void {
    this.state = state;
    this.#options.onChange();
  }

  #drop(): void {
    const { session } = this;
    this.#stopRetrying();
    this.#opening?.controller.abort(REPLACED);
    if (this.#opening) this.#await(this.#opening.session);
    this.session = this.#opening = undefined;
    if (session) this.#await(session.retire(this.#closed.signal));
  }

  #stopRetrying(): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
  }

  /** Work that closing must outlast, so that no child is left behind. */
  #await(work: Promise<unknown>): void {
    const settled: Promise<unknown> = work
      .catch(() => {})
      .then(() => this.#retiring.delete(settled));
    this.#retiring.add(settled);
  }
}

const REPLACED = new Error("The attempt to connect was called off.");
