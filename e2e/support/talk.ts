import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { openSocket } from "./socket.ts";

export type Talk = Awaited<ReturnType<typeof talk>>;

/** One conversation, watched and driven over the socket, for tests that need no browser. */
export async function talk(url: string, { id = randomUUID(), headers = {} } = {}) {
  const tab = await openSocket(url, headers);
  const events = tab.subscribe("conversation.watch", { id });
  const until = async (find) => {
    await expect.poll(() => !!find(), { intervals: [10, 25, 50, 100] }).toBe(true);
    return find();
  };
  await until(() => events[0]);
  const endings = () => events.filter(({ chunk }) => chunk?.type === "finish");
  /** Runs something that starts a turn, and returns the metadata that the turn ends with. */
  async function turn(start: () => Promise<unknown>) {
    const before = endings().length;
    await start();
    return (await until(() => endings()[before])).chunk.messageMetadata;
  }
  const start = (text: string, { messageId = randomUUID(), parts = [], ...rest } = {}) =>
    tab.call("turn.start", {
      conversationId: id,
      answerId: randomUUID(),
      message: { id: messageId, parts: [{ type: "text", text }, ...parts] },
      ...rest,
    });

  return {
    ...tab,
    id,
    events,
    until,
    turn,
    start,
    say: (text: string, options?) => turn(() => start(text, options)),
    /** The calls as they stand after all events so far. */
    calls() {
      const calls = new Map();
      for (const event of events) {
        for (const call of event.calls ?? (event.call ? [event.call] : []))
          calls.set(call.id, call);
        if (event.change) calls.set(event.id, { ...calls.get(event.id), ...event.change });
      }
      return [...calls.values()];
    },
    /** What a tab that opened now would be shown. */
    async snapshot() {
      const fresh = tab.subscribe("conversation.watch", { id });
      return until(() => fresh[0]);
    },
  };
}
