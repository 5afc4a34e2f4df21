import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createPacer } from "./create-pacer.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a burst passes at once, a backlog follows in order, and the rest of a flood is dropped", () => {
  const passed = [];
  const send = createPacer({ burst: 2, periodMs: 10, backlog: 3 }, (item) => passed.push(item));

  for (let item = 1; item <= 100; item++) send(item);
  expect(passed).toEqual([1, 2]);
  vi.advanceTimersByTime(10);
  expect(passed).toEqual([1, 2, 3, 4]);
  vi.runAllTimers();
  send("later");
  expect(passed).toEqual([1, 2, 3, 4, 5, "later"]);
});
