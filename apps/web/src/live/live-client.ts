import ReconnectingSocket from "partysocket/ws";
import {
  HEARTBEAT_MS,
  LONG_FRAME_LENGTH,
  LONG_FRAME_MS,
  MAX_FRAME_BYTES,
  type ServerFrame,
} from "./frames.ts";
import { LiveError } from "./live-error.ts";
import type { Method, Methods } from "./method.ts";
import type { ClientFrame } from "./serve-tab.ts";

type Types<M extends Method> = NonNullable<M["types"]>;

/** How long a call waits for the socket to come back before it fails, unsent. */
const OFFLINE_PATIENCE_MS = 10_000;

interface OpenCall {
  id: number;
  frame: string;
  /** A repeatable call is sent anew on every connection. Any other is sent at most once. */
  kind: "unsent" | "sent" | "repeatable";
  onEvent?: (event: never) => void;
  resolve: (result: never) => void;
  reject: (error: unknown) => void;
}

interface CallOptions<Event> {
  signal?: AbortSignal;
  onEvent?: (event: Event) => void;
  /** For a call that does no harm if it runs twice: it outlasts a lost connection. */
  repeatable?: boolean;
}

/** A tab's one socket. `M` is the part of the server's methods that the holder uses. */
export class LiveClient<M extends Methods = Methods> {
  readonly #socket: ReconnectingSocket;
  readonly #calls = new Map<number, OpenCall>();
  #lastId = 0;
  #askedToMove = false;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string) {
    this.#socket = new ReconnectingSocket(url, [], {
      minReconnectionDelay: 200,
      maxReconnectionDelay: 2000,
    });
    this.#socket.addEventListener("open", () => this.#opened());
    this.#socket.addEventListener("close", () => this.#closed());
    this.#socket.addEventListener("message", ({ data }) => this.#receive(JSON.parse(data)));
  }

  get connected(): boolean {
    return this.#socket.readyState === ReconnectingSocket.OPEN;
  }

  readonly onConnectionChange = (listener: () => void): (() => void) => {
    const types = ["open", "close"] as const;
    for (const type of types) this.#socket.addEventListener(type, listener);
    return () => {
      for (const type of types) this.#socket.removeEventListener(type, listener);
    };
  };

  call<Name extends keyof M & string>(
    method: Name,
    params: Types<M[Name]>["params"],
    options: CallOptions<Types<M[Name]>["event"]> = {},
  ): Promise<Types<M[Name]>["result"]> {
    return this.#open(options.repeatable ? "repeatable" : "unsent", method, params, options);
  }

  /** Lasts across reconnections, each of which starts the method afresh. Returns its end. */
  subscribe<Name extends keyof M & string>(
    method: Name,
    params: Types<M[Name]>["params"],
    onEvent: (event: Types<M[Name]>["event"]) => void,
    onError: (error: LiveError) => void = console.error,
  ): () => void {
    const controller = new AbortController();
    const { signal } = controller;
    this.#open("repeatable", method, params, { onEvent, signal }).catch((error: LiveError) => {
      if (!signal.aborted) onError(error);
    });
    return () => controller.abort();
  }

  close(): void {
    clearTimeout(this.#silence);
    this.#socket.close();
  }

  async #open<Result, Event>(
    kind: OpenCall["kind"],
    method: string,
    params: unknown,
    { signal, onEvent }: CallOptions<Event>,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const frame = JSON.stringify({ id, method, params } satisfies ClientFrame);
    // A character takes at most three bytes, so small frames need no measuring.
    if (frame.length * 3 > MAX_FRAME_BYTES && new Blob([frame]).size > MAX_FRAME_BYTES) {
      throw new LiveError("too-large", `A request may hold ${MAX_FRAME_BYTES / 2 ** 20} MB.`);
    }
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const call: OpenCall = { id, frame, kind, onEvent, resolve, reject };
    const cancel = (): void => {
      if (this.connected) this.#socket.send(JSON.stringify({ id } satisfies ClientFrame));
      reject(signal?.reason);
    };
    const giveUp = (): void => {
      if (call.kind === "unsent") reject(new LiveError("disconnected", "Casement is unreachable."));
    };

    this.#calls.set(id, call);
    signal?.addEventListener("abort", cancel);
    if (this.connected) this.#send(call);
    else setTimeout(giveUp, OFFLINE_PATIENCE_MS);
    try {
      return await promise;
    } finally {
      this.#calls.delete(id);
      this.#moveIfIdle();
      signal?.removeEventListener("abort", cancel);
    }
  }

  #send(call: OpenCall): void {
    if (call.kind === "unsent") call.kind = "sent";
    if (call.frame.length > LONG_FRAME_LENGTH) {
      this.#socket.send(JSON.stringify({ id: call.id, long: true } satisfies ClientFrame));
    }
    this.#socket.send(call.frame);
  }

  #moveIfIdle(): void {
    if (!this.#askedToMove || [...this.#calls.values()].some(({ kind }) => kind === "sent")) return;
    this.#askedToMove = false;
    this.#socket.reconnect();
  }

  #opened(): void {
    this.#askedToMove = false;
    this.#expectHeartbeat();
    for (const call of this.#calls.values()) if (call.kind !== "sent") this.#send(call);
  }

  #closed(): void {
    clearTimeout(this.#silence);
    const message = "The connection to Casement was lost. The request may have been carried out.";
    for (const call of this.#calls.values()) {
      if (call.kind === "sent") call.reject(new LiveError("disconnected", message));
    }
  }

  #expectHeartbeat(withinMs = 3 * HEARTBEAT_MS): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#socket.reconnect(), withinMs);
  }

  #receive(frame: ServerFrame): void {
    if (frame.id === 0) {
      this.#expectHeartbeat("long" in frame ? LONG_FRAME_MS : undefined);
      this.#askedToMove ||= "event" in frame;
      this.#moveIfIdle();
    }
    const call = this.#calls.get(frame.id);
    if ("event" in frame) call?.onEvent?.(frame.event as never);
    else if ("error" in frame) {
      const { code, message, data } = frame.error;
      call?.reject(new LiveError(code, message, { data }));
    } else call?.resolve(frame.result as never);
  }
}
