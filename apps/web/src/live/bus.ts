/** A channel's name, with the type of its messages. Names start with the owning user's id. */
export type Channel<Message> = string & { message?: Message };

/** Carries JSON messages, in order, to subscribers in this process and in every replica. */
export interface Bus {
  publish<Message>(channel: Channel<Message>, message: NoInfer<Message>): void;
  /** Resolves once messages are being delivered. */
  subscribe<Message>(
    channel: Channel<Message>,
    listener: (message: Message) => void,
    signal: AbortSignal,
  ): Promise<void>;
}

/** Published within a process when messages from other replicas may have been missed. */
export const GAPS: Channel<null> = "gaps";

/** Subscribes, calls `send`, and resolves with the first message. Later ones find no listener. */
export async function firstMessage<Message>(
  bus: Bus,
  channel: Channel<Message>,
  send: () => void,
  signal: AbortSignal,
): Promise<Message> {
  signal.throwIfAborted();
  const received = new AbortController();
  const { promise, resolve, reject } = Promise.withResolvers<Message>();
  signal.addEventListener("abort", () => reject(signal.reason), { signal: received.signal });
  bus.subscribe(channel, resolve, received.signal).then(send).catch(reject);
  return promise.finally(() => received.abort());
}
