import type { ChatMessage, ChatPart } from "../../store/chat-message.ts";
import { headStarts } from "../../views/client/head-start.ts";
import { catchUpChunks } from "../answer-chunks.ts";
import type { ChatChunk } from "../conversation-event.ts";

/** One answer's chunks, pushed from the socket and read by `useChat`. */
export class AnswerStream {
  readonly id: string;
  readonly chunks: ReadableStream<ChatChunk>;
  #controller: ReadableStreamDefaultController<ChatChunk> | undefined;
  #started = false;
  /** What has been pushed, which `useChat` may have yet to read. */
  readonly #parts: ChatPart[] = [];
  #held: ChatChunk[] = [];
  /** While views start, what follows their calls waits, so that a quick model cannot hold them up. */
  #headStart: Promise<unknown> | undefined;

  constructor(id: string) {
    this.id = id;
    this.chunks = new ReadableStream({
      start: (controller) => {
        this.#controller = controller;
      },
      cancel: () => {
        this.#controller = undefined;
      },
    });
  }

  get open(): boolean {
    return this.#controller !== undefined;
  }

  push(chunk: ChatChunk): void {
    // Not sooner: an answer that the server refuses must leave no empty message behind.
    if (!this.#started) this.#controller?.enqueue({ type: "start", messageId: this.id });
    this.#started = true;
    this.#note(chunk);
    this.#held.push(chunk);
    const isCall = chunk.type === "data-call";
    if (isCall || !this.#headStart) this.#release();
    if (isCall) this.#holdUntil(headStarts());
  }

  /** Resolves once the reader has had the chunks that were held back. */
  async settle(): Promise<void> {
    if (this.#held.length === 0) return;
    this.#release();
    // The reader works in microtasks.
    await new Promise((resolve) => setTimeout(resolve));
  }

  /** Pushes whatever of `answer` has not been pushed. */
  catchUp(answer: ChatMessage): void {
    for (const chunk of catchUpChunks(this.#parts, answer)) this.push(chunk);
  }

  close(): void {
    this.#controller?.close();
    this.#controller = undefined;
  }

  #holdUntil(headStart: Promise<unknown> | undefined): void {
    this.#headStart = headStart;
    void headStart?.then(() => this.#headStart === headStart && this.#release());
  }

  #release(): void {
    this.#headStart = undefined;
    for (const chunk of this.#held.splice(0)) {
      this.#controller?.enqueue(chunk);
      if (chunk.type === "finish") this.close();
    }
  }

  #note(chunk: ChatChunk): void {
    const last = this.#parts.at(-1);
    if (chunk.type === "start-step") this.#parts.push({ type: "step-start" });
    else if (chunk.type === "data-call") this.#parts.push(chunk);
    else if (chunk.type === "text-start") this.#parts.push({ type: "text", text: "" });
    else if (chunk.type === "reasoning-start") this.#parts.push({ type: "reasoning", text: "" });
    else if (last?.type === "text" || last?.type === "reasoning") {
      if ("delta" in chunk) last.text += chunk.delta;
      if (chunk.type === `${last.type}-end`) last.state = "done";
    }
  }
}
