import type { ChatChunk } from "../conversation-event.ts";

/** One answer's chunks, pushed from the socket and read by `useChat`. */
export class AnswerStream {
  readonly id: string;
  readonly chunks: ReadableStream<ChatChunk>;
  #controller: ReadableStreamDefaultController<ChatChunk> | undefined;
  #started = false;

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
    this.#controller?.enqueue(chunk);
    if (chunk.type === "finish") this.close();
  }

  close(): void {
    this.#controller?.close();
    this.#controller = undefined;
  }
}
