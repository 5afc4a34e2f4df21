import { existsSync, type FSWatcher, watch } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { Origin } from "./origin.ts";

const REPORT_IMPORTS = join(import.meta.dirname, "report-imports.ts");
/** Editors save in several steps, and git changes many files at once. */
const SETTLE_MS = 100;

/**
 * An origin that restarts when .env, or a source file that it imports, changes. `node --watch`
 * would also restart on Next's own output, and would wait for ever after a bad setting.
 */
export class WatchedOrigin {
  readonly #end = Promise.withResolvers<number>();
  /** Resolves only if the first start fails. Later faults wait for the edit that mends them. */
  readonly ended = this.#end.promise;
  readonly #spawn: () => Origin;
  readonly #files = new Set<string>();
  readonly #folders = new Map<string, FSWatcher>();
  #origin: Origin | undefined;
  #hasStarted = false;
  #hasCrashed = false;
  #timer: NodeJS.Timeout | undefined;
  /** Restarts and the final stop, one after another. */
  #queue = Promise.resolve();

  constructor(module: string, args: string[], env: NodeJS.ProcessEnv) {
    this.#spawn = () => new Origin(REPORT_IMPORTS, [module, ...args], env);
    this.#watch(resolve(".env"));
    this.#start();
  }

  stop(): Promise<void> {
    clearTimeout(this.#timer);
    for (const watcher of this.#folders.values()) watcher.close();
    return this.#queue.then(() => this.#stopOrigin());
  }

  #start(): void {
    const origin = this.#spawn();
    this.#origin = origin;
    this.#hasCrashed = false;
    origin.child.on("message", (message: "ready" | { imported: string }) => {
      if (message === "ready") this.#hasStarted = true;
      else this.#watch(message.imported);
    });
    void origin.ended.then((status) => {
      if (this.#origin !== origin) return;
      // Status 0 means that it was told to stop, as by Ctrl-C.
      if (!this.#hasStarted || status === 0) return this.#end.resolve(status);
      this.#hasCrashed = true;
      console.error("Waiting for an edit.");
    });
  }

  async #stopOrigin(): Promise<void> {
    const origin = this.#origin;
    this.#origin = undefined;
    await origin?.stop();
  }

  /** Watches the folder, since many editors save by replacing the file. */
  #watch(file: string): void {
    this.#files.add(file);
    const folder = dirname(file);
    if (this.#folders.has(folder)) return;
    const onChange = (_: string, name: string | null): void => {
      const changed = join(folder, name ?? "");
      // After a crash, the cure may be a file that did not exist.
      if (this.#files.has(changed) || (this.#hasCrashed && changed.endsWith(".ts"))) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.#restart(changed), SETTLE_MS);
      }
    };
    this.#folders.set(folder, watch(folder, onChange));
  }

  #restart(changed: string): void {
    this.#queue = this.#queue.then(async () => {
      console.log(`Restarting for ${relative(".", changed)}`);
      await this.#stopOrigin();
      // A folder that git removed and made again is no longer watched.
      for (const watcher of this.#folders.values()) watcher.close();
      this.#folders.clear();
      for (const file of this.#files) if (existsSync(dirname(file))) this.#watch(file);
      this.#start();
    });
  }
}
