import { type ChildProcess, spawn as spawnPlain } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import {
  type JSONRPCMessage,
  ReadBuffer,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { spawn } from "cross-spawn";
import type { StdioTarget } from "../config/server-config.ts";
import { tooLarge } from "../failures.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";

const HAS_PROCESS_GROUPS = process.platform !== "win32";
const STDERR_KEPT = 600;
/** How long a child has to save its work and leave once its input is closed. */
const GRACE_MS = 500;

/**
 * Ends a process group once its own input closes, which happens however the host ends, even by
 * SIGKILL. The group holds whatever a launcher such as npx has started.
 */
const REAPER = 'read _; kill -TERM "-$0" && sleep 2 && kill -KILL "-$0"';

/** The child has gone. Its last words are for the user; they stay out of the log. */
export class ChildExited extends Error {
  override readonly name = "ChildExited";
  readonly summary: string;

  constructor(summary: string, stderr: string) {
    super(`${summary}\n${stripVTControlCharacters(stderr)}`.trim());
    this.summary = summary;
  }
}

/** Unlike the SDK's, it inherits no variable, starts the program once, and never leaves it behind. */
export class StdioTransport implements Transport {
  onmessage?: Transport["onmessage"];
  onerror?: Transport["onerror"];
  onclose?: Transport["onclose"];
  /** Why the child is gone, once it is. */
  failure: Error | undefined;
  readonly #target: StdioTarget;
  readonly #buffer = new ReadBuffer({ maxBufferSize: MAX_MESSAGE_BYTES });
  #child: ChildProcess | undefined;
  #reaper: ChildProcess | undefined;
  #closed: Promise<unknown> | undefined;

  constructor(target: StdioTarget) {
    this.#target = target;
  }

  async start(): Promise<void> {
    const { command, args, cwd } = this.#target;
    const env = this.#target.env as NodeJS.ProcessEnv;
    const child = spawn(command, args, { env, cwd, detached: HAS_PROCESS_GROUPS });
    this.#child = child;
    if (HAS_PROCESS_GROUPS && child.pid) this.#reaper = startReaper(child.pid);

    let stderr = "";
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      stderr += text;
      // Whole lines only: half of a secret would not be recognised and hidden.
      if (stderr.length > STDERR_KEPT) stderr = stderr.slice(-STDERR_KEPT).replace(/^.*/, "");
    });
    child.stdout?.on("data", (chunk: Buffer) => this.#receive(chunk));
    child.stdin?.on("error", (error) => this.onerror?.(error));
    child.on("exit", () => {
      this.#reaper?.stdin?.end();
      // A process that has left the group could otherwise hold the pipes open for ever.
      const letGo = (): void => {
        for (const pipe of child.stdio) pipe?.destroy();
      };
      setTimeout(letGo, GRACE_MS).unref();
    });
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    child.on("close", (code, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      this.failure ??= new ChildExited(`Its program ${how}.`, stderr);
      this.onclose?.();
    });
    await once(child, "spawn").catch(({ code }: NodeJS.ErrnoException) => {
      const hint = /\s/.test(command) ? ' Arguments belong in "args".' : "";
      const fault = code === "ENOENT" ? `was not found.${hint}` : `cannot be run (${code}).`;
      this.failure = new Error(`The program "${command}" ${fault}`);
      throw this.failure;
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin?.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    this.#child?.stdin?.end();
    const end = (): unknown => (this.#reaper ? this.#reaper.stdin?.end() : this.#child?.kill());
    const grace = setTimeout(end, GRACE_MS);
    await this.#closed;
    clearTimeout(grace);
  }

  #receive(chunk: Buffer): void {
    if (this.failure) return;
    try {
      this.#buffer.append(chunk);
    } catch {
      this.failure = tooLarge();
      return void this.close();
    }
    for (;;) {
      try {
        const message = this.#buffer.readMessage();
        if (!message) return;
        this.onmessage?.(message);
      } catch (error) {
        this.onerror?.(error as Error);
      }
    }
  }
}

function startReaper(group: number): ChildProcess {
  const reaper = spawnPlain("/bin/sh", ["-c", REAPER, String(group)], {
    env: {} as NodeJS.ProcessEnv,
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  // A child that nothing could end must not run.
  reaper.on("error", () => process.kill(-group)).unref();
  return reaper;
}
