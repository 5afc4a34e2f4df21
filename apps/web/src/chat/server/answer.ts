import type { ReasoningUIPart, TextUIPart } from "ai";
import pRetry, { type Options } from "p-retry";
import type { Bus } from "../../live/bus.ts";
import type { ToolCall } from "../../servers/tool-call.ts";
import type { ChatMessage, ChatPart, MessageMetadata } from "../../store/chat-message.ts";
import type { TurnKey } from "../../store/turn-leases.ts";
import { partChunks } from "../answer-chunks.ts";
import type { AnswerEvent } from "../conversation-event.ts";
import { broadcasts, type Glimpse } from "./channels.ts";
import type { ChatStore } from "./chat-store.ts";
import { TurnCutShort } from "./turn-cut-short.ts";

/** Long enough to ride out a restart of the database. */
const STORE_RETRIES: Options = {
  retries: 40,
  minTimeout: 100,
  maxTimeout: 2000,
  // No wait cures data that cannot be serialised, or that PostgreSQL refuses (SQLSTATE class 22).
  shouldRetry: ({ error }) =>
    !(error instanceof RangeError || ("code" in error && /^22\w{3}$/.test(String(error.code)))),
};

export interface AnswerOptions {
  key: TurnKey;
  metadata: MessageMetadata;
  store: ChatStore;
  bus: Bus;
  /** Aborts when the conversation is deleted or the lease is lost. */
  abandoned: AbortSignal;
}

/** The assistant's message while it is written. Tabs hear of every change; the store, in order. */
export class Answer {
  readonly key: TurnKey;
  readonly message: ChatMessage;
  /** True from the moment that `end` is called. */
  ending = false;
  readonly #options: AnswerOptions;
  readonly #openCalls = new Map<string, ToolCall>();
  #prose: TextUIPart | ReasoningUIPart | undefined;
  #untold = "";
  #seq = 0;
  #checkpointedSeq = 0;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(options: AnswerOptions) {
    this.#options = options;
    this.key = options.key;
    this.message = {
      id: this.key.answerId,
      role: "assistant",
      parts: [],
      metadata: options.metadata,
    };
  }

  glimpse(): Glimpse {
    this.#tellProse();
    const answer = structuredClone(this.message);
    return { seq: this.#seq, answer, openCalls: [...this.#openCalls.values()] };
  }

  startStep(): void {
    this.#add({ type: "step-start" });
  }

  write(type: "text" | "reasoning", delta: string): void {
    if (!delta) return;
    if (this.#prose?.type === type) {
      this.#prose.text += delta;
      // What the model sent in one packet goes out as one event.
      if (!this.#untold) setImmediate(() => this.#tellProse());
      this.#untold += delta;
    } else {
      const part = { type, text: delta, state: "streaming" } as const;
      this.#add(part);
      this.#prose = part;
    }
  }

  annotate(metadata: MessageMetadata): void {
    this.message.metadata = { ...this.message.metadata, ...metadata };
    this.#publish({
      type: "chunk",
      chunk: { type: "message-metadata", messageMetadata: metadata },
    });
  }

  /** Stored first, because the call's view will ask for it as soon as a tab hears. */
  async addCall(call: ToolCall): Promise<void> {
    await this.#store((store) => store.calls.save(this.key.userId, call));
    this.#openCalls.set(call.id, call);
    this.#publish({ type: "call", call });
    this.#add({ type: "data-call", data: { id: call.id } });
    await this.checkpoint();
  }

  /** For what need not outlive the turn: partial input, progress and questions. */
  showCall(id: string, change: Partial<ToolCall>): void {
    const call = this.#openCalls.get(id);
    if (!call) return;
    const changed = { ...call, ...change };
    if (changed.state === "done" || changed.state === "cancelled") this.#openCalls.delete(id);
    else this.#openCalls.set(id, changed);
    this.#publish({ type: "call-changed", id, change });
  }

  /** No tab sees the change before the store has it. */
  async saveCall(id: string, change: Partial<ToolCall>, told?: string): Promise<void> {
    const call = this.#openCalls.get(id);
    if (!call) return;
    await this.#store((store) => store.calls.save(this.key.userId, { ...call, ...change }, told));
    this.showCall(id, change);
  }

  async checkpoint(): Promise<void> {
    if (this.#checkpointedSeq === this.#seq) return;
    this.#checkpointedSeq = this.#seq;
    await this.#store((store) => store.leases.checkpoint(this.key, this.message));
  }

  async end(ending: MessageMetadata): Promise<void> {
    this.ending = true;
    this.#closeProse();
    const metadata = { ...this.message.metadata, ...ending };
    await this.#store((store) => store.leases.end(this.key, { ...this.message, metadata }));
    this.message.metadata = metadata;
    this.#publish({ type: "chunk", chunk: { type: "finish", messageMetadata: metadata } });
  }

  #add(part: ChatPart): void {
    this.#closeProse();
    const index = this.message.parts.push(part) - 1;
    for (const chunk of partChunks(index, undefined, part)) this.#publish({ type: "chunk", chunk });
  }

  #closeProse(): void {
    if (!this.#prose) return;
    this.#prose.state = "done";
    const id = String(this.message.parts.length - 1);
    this.#publish({ type: "chunk", chunk: { type: `${this.#prose.type}-end`, id } });
    this.#prose = undefined;
  }

  #tellProse(): void {
    if (!this.#prose || !this.#untold) return;
    const [id, delta] = [String(this.message.parts.length - 1), this.#untold];
    this.#untold = "";
    this.#publish({ type: "chunk", chunk: { type: `${this.#prose.type}-delta`, id, delta } });
  }

  #publish(event: AnswerEvent): void {
    this.#tellProse();
    const { userId, conversationId, answerId } = this.key;
    const numbered = { ...event, answerId, seq: ++this.#seq };
    this.#options.bus.publish(broadcasts(userId, conversationId), numbered);
  }

  /** A write that returns false has found the turn given up for dead, so no tool may follow it. */
  async #store(write: (store: ChatStore) => Promise<unknown>): Promise<void> {
    const { store, abandoned: signal } = this.#options;
    const written = this.#writes.then(() =>
      pRetry(() => write(store), { ...STORE_RETRIES, signal }),
    );
    this.#writes = written.catch(() => {});
    if ((await written) === false) throw new TurnCutShort("interrupted");
  }
}
