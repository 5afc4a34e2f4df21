import { setImmediate } from "node:timers/promises";
import { createLogger } from "@casement/service";
import { expect, onTestFinished, test, vi } from "vitest";
import { GAPS } from "../../live/bus.ts";
import { LocalBus } from "../../live/local-bus.ts";
import { LOCAL_USER, untilAborted } from "../../live/method.ts";
import { temporaryDatabase } from "../../store/testing/temporary-database.ts";
import { CallRun } from "./call-run.ts";
import { unknownCallable } from "./callable.ts";
import { chatStore } from "./chat-store.ts";
import { recoverLapsedTurns } from "./recover-turns.ts";
import { Turns } from "./turns.ts";
import { watchConversation } from "./watch-conversation.ts";

async function runningTurn() {
  const db = await temporaryDatabase();
  const services = {
    store: chatStore(db),
    bus: new LocalBus(),
    log: createLogger("test", "silent"),
  };
  const turns = new Turns(services);
  const started = Promise.withResolvers();
  await turns.start({
    userId: LOCAL_USER.id,
    conversationId: "c",
    title: "Hello",
    metadata: {},
    work: (answer, signal) => {
      started.resolve({ answer, signal });
      return new Promise((_, reject) => signal.addEventListener("abort", reject));
    },
  });
  const leaving = new AbortController();
  onTestFinished(async () => {
    leaving.abort();
    await turns.drain(0);
  });
  const watch = async (user = LOCAL_USER) => {
    const events = [];
    void watchConversation(services, "c", {
      user,
      signal: leaving.signal,
      emit: (e) => events.push(e),
    });
    await vi.waitFor(() => expect(events).not.toEqual([]));
    return events;
  };
  return { ...services, ...(await started.promise), db, turns, watch };
}

test("a tab that misses an event gets a new snapshot rather than text with a hole", async () => {
  const { answer, bus, watch } = await runningTurn();
  answer.write("text", "a");
  const events = await watch();
  vi.spyOn(bus, "publish").mockImplementationOnce(() => {});
  answer.write("text", "b");
  await setImmediate();
  answer.write("text", "c");
  await vi.waitFor(() => expect(events).toHaveLength(2));
  expect(events.map(({ messages }) => messages[0].parts[0].text)).toEqual(["a", "abc"]);
});

test("a burst of text is one event, which a tab that joins amid it does not get twice", async () => {
  const { answer, watch } = await runningTurn();
  answer.write("text", "a");
  const early = await watch();
  for (const letter of "bcd") answer.write("text", letter);
  const late = await watch();
  answer.write("text", "e");
  answer.write("reasoning", "f");
  const deltas = (events) => events.flatMap(({ chunk }) => chunk?.delta ?? []);
  expect(deltas(early)).toEqual(["bcd", "e", "f"]);
  expect([late[0].messages[0].parts[0].text, ...deltas(late)]).toEqual(["abcd", "e", "f"]);
});

test("another user sees nothing of a running turn", async () => {
  const { answer, watch } = await runningTurn();
  const events = await watch({ id: "other", isAdmin: true });
  answer.write("text", "secret");
  expect(events).toEqual([{ type: "snapshot", messages: [], calls: [], hasOlder: false }]);
});

test("a lapsed lease stands as long as its process answers", async () => {
  const { db, store, bus } = await runningTurn();
  await db.updateTable("conversations").set({ lease_until: 1 }).execute();
  await recoverLapsedTurns(store, bus);
  expect((await store.conversations.get(LOCAL_USER.id, "c")).answerId).not.toBeNull();
});

test("a process that was given up for dead stops, and overwrites nothing", async () => {
  const { db, store, turns, answer, signal } = await runningTurn();
  await db.updateTable("conversations").set({ lease_until: 1 }).execute();
  await recoverLapsedTurns(store, new LocalBus());

  answer.write("text", "late");
  await expect(answer.checkpoint()).rejects.toThrow("Casement had to stop.");
  await turns.renew();
  expect(signal.aborted).toBe(true);
  expect(await store.messages.read(LOCAL_USER.id, "c")).toMatchObject([
    { parts: [], metadata: { outcome: "interrupted" } },
  ]);
});

test("a process that was given up for dead runs no tool, even before it learns so", async () => {
  const { db, store, bus, answer, signal } = await runningTurn();
  const run = vi.fn(async () => ({ content: [] }));
  const open = () =>
    CallRun.open({ ...unknownCallable("pay"), faultIn() {}, run }, { answer, bus, signal });
  const early = await open();
  await db.updateTable("conversations").set({ lease_until: 1 }).execute();
  await recoverLapsedTurns(store, new LocalBus());

  await early.finish({});
  await expect(open()).rejects.toThrow("Casement had to stop.");
  expect(run).not.toHaveBeenCalled();
});

test("a lease that is renewed while its process cannot be heard stands", async () => {
  const { db, store, turns } = await runningTurn();
  await db.updateTable("conversations").set({ lease_until: 1 }).execute();
  const deaf = new LocalBus();
  vi.spyOn(deaf, "publish").mockImplementationOnce(() => void turns.renew());
  await recoverLapsedTurns(store, deaf);
  expect((await store.conversations.get(LOCAL_USER.id, "c")).answerId).not.toBeNull();
});

test("a turn that overtakes the end of the one before comes as a snapshot", async () => {
  const { answer, bus, turns, watch } = await runningTurn();
  const events = await watch();
  const late = vi.spyOn(bus, "publish").mockImplementationOnce(() => {});
  await answer.end({ outcome: "done" });
  const [channel, finish] = late.mock.calls[0];
  const work = (_, signal) => untilAborted(signal).then(() => ({ outcome: "stopped" }));
  await turns.start({ userId: LOCAL_USER.id, conversationId: "c", metadata: {}, work });
  bus.publish(channel, finish);

  await vi.waitFor(() => expect(events.length).toBeGreaterThan(1));
  expect(events.slice(1)).toMatchObject([
    { type: "snapshot", messages: [{ metadata: { outcome: "done" } }, { metadata: {} }] },
  ]);
});

test("a snapshot that cannot be sent fails its call, not the process", async () => {
  const { store, bus } = await runningTurn();
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const emit = vi.fn();
  const context = { user: LOCAL_USER, signal: leaving.signal, emit };
  const watching = watchConversation({ store, bus }, "c", context);
  await vi.waitFor(() => expect(emit).toHaveBeenCalled());
  emit.mockImplementation(() => {
    throw new RangeError("Invalid string length");
  });
  bus.publish(GAPS, null);
  await expect(watching).rejects.toThrow("Invalid string length");
});
