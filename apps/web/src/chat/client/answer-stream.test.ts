import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { giveHeadStart, markStarted } from "../../views/client/head-start.ts";
import { AnswerStream } from "./answer-stream.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.runAllTimers().useRealTimers());

function follow() {
  const answer = new AnswerStream("a");
  const read = [];
  void answer.chunks.pipeTo(new WritableStream({ write: (chunk) => void read.push(chunk) }));
  return { answer, types: () => read.map(({ type }) => type) };
}

function call(id, traits = {}) {
  giveHeadStart({ id, resourceUri: "ui://app", released: true, ...traits });
  return { type: "data-call", data: { id } };
}

test("what follows a call waits until its view has started", async () => {
  const { answer, types } = follow();
  for (const chunk of [call("c"), { type: "finish" }]) answer.push(chunk);
  await vi.advanceTimersByTimeAsync(50);
  expect(types().at(-1)).toBe("data-call");
  markStarted("c");
  await vi.advanceTimersByTimeAsync(20);
  expect(types().at(-1)).toBe("finish");
});

test.each([{ resourceUri: null }, { released: false }])(
  "nothing waits for a call with %o",
  async (traits) => {
    const { answer, types } = follow();
    for (const chunk of [call("c", traits), { type: "finish" }]) answer.push(chunk);
    await vi.advanceTimersByTimeAsync(0);
    expect(types().at(-1)).toBe("finish");
  },
);

test("a view that never starts is waited for a moment, and the rest then arrives in order", async () => {
  const { answer, types } = follow();
  for (const chunk of [call("c"), { type: "start-step" }, { type: "finish" }]) answer.push(chunk);
  await vi.advanceTimersByTimeAsync(0);
  expect(types()).toEqual(["start", "data-call"]);
  await vi.runAllTimersAsync();
  expect(types()).toEqual(["start", "data-call", "start-step", "finish"]);
  expect(answer.open).toBe(false);
});

test("a second call never waits, and keeps its place", async () => {
  const { answer, types } = follow();
  for (const chunk of [call("c"), { type: "start-step" }, call("d")]) answer.push(chunk);
  await vi.advanceTimersByTimeAsync(0);
  expect(types()).toEqual(["start", "data-call", "start-step", "data-call"]);
});

test("once settled, the reader has what was held back", async () => {
  const { answer, types } = follow();
  for (const chunk of [call("c"), { type: "finish" }]) answer.push(chunk);
  await Promise.all([answer.settle(), vi.advanceTimersByTimeAsync(1)]);
  expect(types().at(-1)).toBe("finish");
});
