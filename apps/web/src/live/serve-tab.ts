import type { Logger } from "@casement/service";
import type { WebSocket } from "ws";
import { z } from "zod";
import { HEARTBEAT_MS, LONG_FRAME_LENGTH, LONG_FRAME_MS, type ServerFrame } from "./frames.ts";
import { INTERNAL_FAILURE, LiveError } from "./live-error.ts";
import type { Methods, User } from "./method.ts";

const MAX_OPEN_CALLS = 4096;
/** A tab this far behind is cut off; it reconnects and catches up from the store. */
const MAX_UNSENT_BYTES = 256 * 1024 * 1024;
/** One shared reason, because building an exception for every finished call is costly. */
const ENDED = new DOMException("The call has ended.", "AbortError");

/** A frame without a method cancels the call with its id, unless it says that a long one follows. */
const frameSchema = z.object({
  id: z.int().positive(),
  method: z.string().max(64).optional(),
  params: z.unknown().optional(),
  long: z.literal(true).optional(),
});
export type ClientFrame = z.infer<typeof frameSchema>;

/** Answers one tab's calls until its socket closes. */
export function serveTab(socket: WebSocket, user: User, methods: Methods, log: Logger): void {
  const open = new Map<number, AbortController>();
  let answeredPing = true;
  let receivingLong = false;
  let excusedMs = 0;

  function send(frame: ServerFrame): void {
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    else {
      const json = JSON.stringify(frame);
      if (json.length > LONG_FRAME_LENGTH) send({ id: 0, long: true });
      socket.send(json);
    }
  }

  function showable(error: unknown, method: string): LiveError {
    if (error instanceof LiveError) return error;
    log.error({ err: error, method }, "call failed");
    return new LiveError("internal", INTERNAL_FAILURE);
  }

  async function run(id: number, name: string, params: unknown): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    const reply = (frame: ServerFrame): void => {
      if (!signal.aborted) send(frame);
    };
    open.set(id, controller);
    try {
      const method = Object.hasOwn(methods, name) ? methods[name] : undefined;
      if (!method) throw new LiveError("not-found", `There is no method ${name}.`);
      if (open.size > MAX_OPEN_CALLS) {
        throw new LiveError("rate-limited", `A tab may have ${MAX_OPEN_CALLS} calls open at once.`);
      }
      const emit = (event: unknown): void => reply({ id, event });
      reply({ id, result: await method.run(params, { user, signal, emit }) });
    } catch (error) {
      if (signal.aborted) return;
      const { code, message, data } = showable(error, name);
      reply({ id, error: { code, message, data } });
    } finally {
      open.delete(id);
      controller.abort(ENDED);
    }
  }

  socket.on("message", (data) => {
    let frame: ClientFrame;
    try {
      frame = frameSchema.parse(JSON.parse(data.toString()));
    } catch {
      return socket.close(1007, "A frame is JSON: {id, method, params}.");
    }
    answeredPing = true;
    receivingLong = frame.long ?? false;
    if (receivingLong) return;
    if (frame.method === undefined) open.get(frame.id)?.abort();
    else if (open.has(frame.id)) socket.close(1008, "That id belongs to an open call.");
    else void run(frame.id, frame.method, frame.params);
  });

  const heartbeat = setInterval(() => {
    excusedMs = receivingLong || socket.bufferedAmount > 0 ? excusedMs + HEARTBEAT_MS : 0;
    if (excusedMs > 0 && excusedMs <= LONG_FRAME_MS) answeredPing = true;
    if (!answeredPing) return socket.terminate();
    answeredPing = false;
    socket.ping();
    send({ id: 0 });
  }, HEARTBEAT_MS);
  socket.on("pong", () => {
    answeredPing = true;
  });

  socket.on("error", (error) => log.warn({ err: error }, "socket failed"));
  socket.on("close", () => {
    clearInterval(heartbeat);
    for (const controller of open.values()) controller.abort();
  });
}
