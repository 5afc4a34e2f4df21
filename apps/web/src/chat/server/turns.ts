import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "@casement/service";
import type { Bus } from "../../live/bus.ts";
import { INTERNAL_FAILURE, LiveError } from "../../live/live-error.ts";
import type { ChatMessage, MessageMetadata } from "../../store/chat-message.ts";
import { Answer } from "./answer.ts";
import { broadcasts, listChanges, type TurnCommand, turnCommands } from "./channels.ts";
import type { ChatStore } from "./chat-store.ts";
import { TurnCutShort } from "./turn-cut-short.ts";

export const LEASE_MS = 8000;
/** A tab draws the start of an answer before its title and its row in the sidebar. */
const LIST_AFTER_MS = 150;

export interface TurnRequest {
  userId: string;
  conversationId: string;
  answerId?: string;
  /** Given only if the turn may create the conversation. */
  title?: string;
  /** The message that goes, with all after it, if the conversation holds it. */
  replaces?: string;
  message?: ChatMessage;
  metadata: MessageMetadata;
  /** Writes the answer, and returns how it ended. */
  work: (answer: Answer, signal: AbortSignal) => Promise<MessageMetadata>;
}

interface Turn {
  answer: Answer;
  cut: AbortController;
  abandon: () => void;
  ended: Promise<void>;
}

/** The turns that this process runs. Each is a job that outlives the request which began it. */
export class Turns {
  readonly #store: ChatStore;
  readonly #bus: Bus;
  readonly #log: Logger;
  readonly #running = new Set<Turn>();
  #draining = false;

  constructor({ store, bus, log }: { store: ChatStore; bus: Bus; log: Logger }) {
    this.#store = store;
    this.#bus = bus;
    this.#log = log;
  }

  get count(): number {
    return this.#running.size;
  }

  /** Resolves once the turn's first messages are stored. */
  async start(request: TurnRequest): Promise<void> {
    if (this.#draining) throw new LiveError("unavailable", "Casement is restarting. Try again.");
    const { userId, conversationId, answerId = randomUUID(), message, metadata } = request;
    const key = { userId, conversationId, answerId };
    const bus = this.#bus;

    const cut = new AbortController();
    const over = new AbortController();
    setMaxListeners(0, cut.signal);
    const answer = new Answer({ key, metadata, store: this.#store, bus, abandoned: over.signal });
    const abandon = (): void => {
      cut.abort(new TurnCutShort("interrupted"));
      over.abort();
    };
    const obey = (command: TurnCommand): void => {
      if (command.type === "stop") cut.abort(new TurnCutShort("stopped"));
      else if (command.type === "abandon") abandon();
      else if (command.answerId === answerId) bus.publish(command.replyTo, answer.glimpse());
    };

    try {
      // Listening starts before the store shows the turn, so a watcher never asks in vain.
      await bus.subscribe(turnCommands(userId, conversationId), obey, over.signal);
      const messages = [...(message ? [message] : []), structuredClone(answer.message)];
      const leaseUntil = Date.now() + LEASE_MS;
      const begun = await this.#store.leases.begin({ ...request, ...key, messages, leaseUntil });
      if (begun === "busy") throw new LiveError("busy", "An answer is still being written.");
      if (begun === "not-found") throw new LiveError("not-found", "This conversation is gone.");
      const { after } = begun;
      bus.publish(broadcasts(userId, conversationId), {
        type: "started",
        answerId,
        after,
        messages,
      });
    } catch (error) {
      over.abort();
      throw error;
    }

    const list = (): void => bus.publish(listChanges(userId), conversationId);
    const listed = sleep(LIST_AFTER_MS, null, { ref: false }).then(list);
    const ended = this.#run(answer, request.work, cut.signal)
      .catch((err: unknown) => {
        if (!over.signal.aborted) this.#log.error({ err, ...key }, "turn could not be stored");
      })
      .finally(() => {
        over.abort();
        this.#running.delete(turn);
        void listed.then(list);
      });
    const turn: Turn = { answer, cut, abandon, ended };
    this.#running.add(turn);
  }

  stopAllOf(userId: string): void {
    for (const { answer, cut } of this.#running) {
      if (answer.key.userId === userId) cut.abort(new TurnCutShort("stopped"));
    }
  }

  /** Extends the leases, and stores the text written since the last time. */
  async renew(): Promise<void> {
    const turns = [...this.#running];
    const keys = turns.map(({ answer }) => answer.key);
    const held = await this.#store.leases.renew(keys, Date.now() + LEASE_MS);
    for (const { answer, abandon } of turns) {
      // A turn that is ending has given up its lease, and has yet to tell the tabs.
      if (held.has(answer.key.answerId)) answer.checkpoint().catch(() => {});
      else if (!answer.ending) abandon();
    }
  }

  /** Refuses new turns, gives running ones `graceMs` to end, and interrupts the rest. */
  async drain(graceMs: number): Promise<void> {
    this.#draining = true;
    const allEnded = (withinMs: number): Promise<unknown> =>
      Promise.race([
        Promise.all([...this.#running].map((turn) => turn.ended)),
        sleep(withinMs, null, { ref: false }),
      ]);
    await allEnded(graceMs);
    for (const { cut } of this.#running) cut.abort(new TurnCutShort("interrupted"));
    await allEnded(2000);
  }

  async #run(answer: Answer, work: TurnRequest["work"], signal: AbortSignal): Promise<void> {
    const ending = await work(answer, signal).catch((err: unknown): MessageMetadata => {
      if (signal.reason instanceof TurnCutShort) return { outcome: signal.reason.outcome };
      this.#log.error({ err, ...answer.key }, "turn failed");
      return { outcome: "failed", failure: { cause: "other", detail: INTERNAL_FAILURE } };
    });
    await answer.end(ending);
    const { usage } = answer.message.metadata ?? {};
    const { outcome, failure } = ending;
    this.#log.info({ ...answer.key, outcome, cause: failure?.cause, usage }, "turn ended");
  }
}
