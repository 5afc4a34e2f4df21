import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "@casement/service";
import { LiveError } from "../../live/live-error.ts";
import type { TurnRequest, Turns } from "./turns.ts";

const MAX_WAITING = 10;
const RETRY_MS = 150;

const isBusy = (error: unknown): boolean => error instanceof LiveError && error.code === "busy";

/** Holds views' messages, in order, behind a running turn, which may be another replica's. */
export class AppMessageQueue {
  readonly #waiting = new Map<string, TurnRequest[]>();
  readonly #turns: Turns;
  readonly #log: Logger;

  constructor(turns: Turns, log: Logger) {
    this.#turns = turns;
    this.#log = log;
  }

  /** Resolves once the message is stored or has its place in the queue. */
  async send(request: TurnRequest): Promise<void> {
    const { conversationId } = request;
    if (!this.#waiting.has(conversationId) && (await this.#tryToStart(request))) return;

    const queue = this.#waiting.get(conversationId) ?? [];
    if (queue.length >= MAX_WAITING) {
      throw new LiveError("rate-limited", `${MAX_WAITING} messages from apps are already waiting.`);
    }
    this.#waiting.set(conversationId, queue);
    if (queue.push(request) === 1) void this.#work(conversationId, queue);
  }

  dropAllOf(userId: string): void {
    for (const queue of this.#waiting.values()) if (queue[0]?.userId === userId) queue.length = 0;
  }

  async #tryToStart(request: TurnRequest): Promise<boolean> {
    try {
      await this.#turns.start(request);
      return true;
    } catch (error) {
      if (isBusy(error)) return false;
      throw error;
    }
  }

  async #work(conversationId: string, queue: TurnRequest[]): Promise<void> {
    try {
      while (queue.length > 0) {
        await sleep(RETRY_MS, null, { ref: false });
        if (queue[0] && (await this.#tryToStart(queue[0]))) queue.shift();
      }
    } catch (err) {
      this.#log.warn({ err, conversationId }, "queued app messages were dropped");
    }
    this.#waiting.delete(conversationId);
  }
}
