import { once } from "node:events";
import { WebSocket } from "ws";

/** The host's socket as a tab uses it, without a browser. Rejects if the upgrade is refused. */
export async function openSocket(url: string, headers: Record<string, string> = {}) {
  const socket = new WebSocket(`${url.replace(/^http/, "ws")}/api/live`, {
    headers: { origin: url, ...headers },
    maxPayload: 0,
  });
  await once(socket, "open");
  const calls = new Map();
  let lastId = 0;
  socket.on("message", (data) => {
    const frame = JSON.parse(data.toString());
    // A draining replica asks its tabs to leave, and waits for them.
    if (frame.id === 0 && frame.event) return socket.close();
    const call = calls.get(frame.id);
    if ("event" in frame) return call?.onEvent?.(frame.event);
    calls.delete(frame.id);
    if (frame.error) call?.reject(Object.assign(new Error(frame.error.message), frame.error));
    else call?.resolve(frame.result);
  });
  socket.on("error", () => {});
  socket.on("close", () => {
    for (const call of calls.values()) call.reject(new Error("The socket closed."));
  });

  const call = (method: string, params: unknown = {}, onEvent?: (event) => void) =>
    new Promise((resolve, reject) => {
      calls.set(++lastId, { resolve, reject, onEvent });
      socket.send(JSON.stringify({ id: lastId, method, params }));
    });

  return {
    socket,
    call,
    /** Returns the subscription's events, a list that grows. */
    subscribe(method: string, params: unknown = {}) {
      const events = [];
      call(method, params, (event) => events.push(event)).catch(() => {});
      return events;
    },
    close: () => socket.close(),
  };
}
