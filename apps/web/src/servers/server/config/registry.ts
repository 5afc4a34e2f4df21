import { readFileSync, unwatchFile, watchFile } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Logger } from "@casement/service";
import { type Bus, type Channel, GAPS } from "../../../live/bus.ts";
import { LiveError } from "../../../live/live-error.ts";
import { AddedServers } from "../../../store/added-servers.ts";
import type { Database } from "../../../store/schema.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../limits.ts";
import { commandEntries } from "./command-entries.ts";
import { parseConfig } from "./parse-config.ts";
import type { Entry, Env, ServerConfig } from "./server-config.ts";

const ADDED_CHANGED: Channel<null> = "added-servers";
/** Polled, since watching misses a file that is yet to be made, replaced, or behind a link. */
const POLL_MS = 300;

export interface RegistryOptions {
  db: Database;
  bus: Bus;
  log: Logger;
  /** What `${NAME}` in mcp.json refers to. */
  env: Env;
  configPath: string;
  /** Those given with `casement --server`. */
  serverUrls?: string[];
  /** The bundled server, and the bearer token that it wants, if any. */
  dashboard: { url: string; token?: string };
}

function byUrl(name: string, source: Entry["source"], url: string, token?: string): ServerConfig {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  return {
    name,
    source,
    target: { type: "http", url, headers, oauth: {} },
    trust: source === "bundled",
    strictCsp: false,
    timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
    secrets: token ? [token] : [],
  };
}

/** The servers that everyone has: the bundled one, those in mcp.json, and those added by URL. */
export class Registry {
  entries: ReadonlyMap<string, Entry> = new Map();
  /** Why the file cannot be read. Its last readable version stays in use. */
  fault: string | undefined;
  readonly #options: RegistryOptions;
  readonly #store: AddedServers;
  readonly #bundled: ServerConfig;
  readonly #fromCommand: Entry[];
  readonly #onChange: () => void;
  #inFile: Entry[] = [];
  #added: Entry[] = [];

  constructor(options: RegistryOptions, onChange: () => void) {
    this.#options = options;
    this.#store = new AddedServers(options.db);
    this.#bundled = byUrl("dashboard", "bundled", options.dashboard.url, options.dashboard.token);
    this.#fromCommand = commandEntries(options.serverUrls ?? [], this.#bundled);
    this.#onChange = onChange;
  }

  async follow(signal: AbortSignal): Promise<void> {
    const { bus, log, configPath } = this.#options;
    const readFile = (): void => this.#readFile();
    const readAdded = (): void => {
      this.#readAdded().catch((err) => log.error({ err }, "added servers could not be read"));
    };
    watchFile(configPath, { interval: POLL_MS, persistent: false }, readFile);
    signal.addEventListener("abort", () => unwatchFile(configPath, readFile));
    readFile();
    await bus.subscribe(ADDED_CHANGED, readAdded, signal);
    await bus.subscribe(GAPS, readAdded, signal);
    await this.#readAdded();
  }

  async add(name: string, url: string): Promise<void> {
    if (this.entries.has(name) || !(await this.#store.add(name, url))) {
      throw new LiveError("invalid", `There is already a server named ${name}.`);
    }
    await this.#announce();
  }

  async remove(name: string): Promise<void> {
    if (this.entries.get(name)?.source !== "browser") {
      throw new LiveError("invalid", "Only a server that was added here can be removed here.");
    }
    await this.#store.remove(name);
    await this.#announce();
  }

  async #announce(): Promise<void> {
    await this.#readAdded();
    this.#options.bus.publish(ADDED_CHANGED, null);
  }

  async #readAdded(): Promise<void> {
    this.#added = (await this.#store.list()).map(({ name, url }) => byUrl(name, "browser", url));
    this.#merge();
  }

  #readFile(): void {
    const { configPath, env, log } = this.#options;
    const around = { env, folder: dirname(resolve(configPath)), bundled: this.#bundled };
    this.fault = undefined;
    try {
      this.#inFile = parseConfig(readFileSync(configPath), around);
      for (const entry of this.#inFile) {
        if ("error" in entry) log.warn({ server: entry.name, cause: entry.error }, "bad entry");
      }
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "ENOENT") this.#inFile = [];
      else this.fault = `${basename(configPath)} ${code ? `cannot be read (${code})` : message}.`;
      if (this.fault) log.warn(this.fault);
    }
    this.#merge();
  }

  #merge(): void {
    const all = [this.#bundled, ...this.#added, ...this.#inFile, ...this.#fromCommand];
    this.entries = new Map(all.map((entry) => [entry.name, entry]));
    this.#onChange();
  }
}
