import { expect, test, vi } from "vitest";
import { textOf } from "../../store/chat-message.ts";
import { ConversationMirror } from "./conversation-mirror.ts";

const question = { id: "q", role: "user", parts: [{ type: "text", text: "Go" }] };
const answer = (text, outcome?) => ({
  id: "a",
  role: "assistant",
  parts: text ? [{ type: "text", text, state: outcome ? "done" : "streaming" }] : [],
  metadata: { outcome },
});
const snapshot = (...messages) => ({ type: "snapshot", messages, calls: [], hasOlder: false });
const delta = (text) => ({ type: "chunk", chunk: { type: "text-delta", id: "0", delta: text } });
const finish = { type: "chunk", chunk: { type: "finish", messageMetadata: { outcome: "done" } } };

function watched() {
  const subscribe = vi.fn();
  const mirror = new ConversationMirror({
    id: "c",
    live: () => ({ subscribe }),
    beforeRemoving: async () => {},
    onStatus: () => {},
  });
  mirror.watch();
  const [, , receive] = subscribe.mock.lastCall;
  /** All at once, as they are applied after waiting for a view to close. */
  const burst = (...events) => events.forEach(receive);
  const ended = () =>
    vi.waitFor(() => {
      expect(mirror.chat.status).toBe("ready");
      expect(mirror.chat.lastMessage?.metadata.outcome).toBe("done");
    });
  return { mirror, burst, ended };
}

test("a snapshot that follows chunks at once adds only what they lack", async () => {
  const { mirror, burst, ended } = watched();
  burst(snapshot(question, answer("a")), ...[..."bcd"].map(delta));
  burst(snapshot(question, answer("abcde")), delta("f"), finish);
  await ended();
  expect(mirror.chat.messages.map(textOf)).toEqual(["Go", "abcdef"]);
});

test("chunks that are still on their way do not undo a snapshot of the finished answer", async () => {
  const { mirror, burst, ended } = watched();
  burst(snapshot(question, answer("a")), ...[..."bcd"].map(delta));
  burst(snapshot(question, answer("abcde", "done")));
  await ended();
  expect(mirror.chat.messages.map(textOf)).toEqual(["Go", "abcde"]);
});

test("an edit of a message that is gone fails, rather than hang", async () => {
  const { mirror } = watched();
  await expect(mirror.send(question.parts, "gone", async () => {})).rejects.toThrow("not found");
});

test("a message sent ahead of the first snapshot still gets its answer", async () => {
  const { mirror, burst, ended } = watched();
  await mirror.send(question.parts, undefined, async (message, id) => {
    burst(snapshot(), { type: "started", after: null, messages: [message, { ...answer(""), id }] });
  });
  burst({ type: "chunk", chunk: { type: "text-start", id: "0" } }, delta("Hi"), finish);
  await ended();
  expect(mirror.chat.messages.map(textOf)).toEqual(["Go", "Hi"]);
});
