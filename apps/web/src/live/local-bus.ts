import { EventEmitter } from "node:events";
import type { Bus, Channel } from "./bus.ts";

/** The bus of a host that is one process. */
export class LocalBus implements Bus {
  readonly #emitter = new EventEmitter().setMaxListeners(0);

  publish<Message>(channel: Channel<Message>, message: Message): void {
    this.#emitter.emit(channel, message);
  }

  async subscribe<Message>(
    channel: Channel<Message>,
    listener: (message: Message) => void,
    signal: AbortSignal,
  ): Promise<void> {
    if (signal.aborted) return;
    this.#emitter.on(channel, listener);
    signal.addEventListener("abort", () => this.#emitter.off(channel, listener), { once: true });
  }
}
