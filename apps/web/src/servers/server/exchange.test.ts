import type { RequestOptions } from "@modelcontextprotocol/client";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Exchange } from "./exchange.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(options = {}) {
  const { signal } = new AbortController();
  const exchange = new Exchange({ signal, ...options }, 10);
  let sent: RequestOptions;
  const outcome = exchange
    .run((requestOptions) => {
      sent = requestOptions;
      return new Promise((_, reject) => sent.signal.addEventListener("abort", reject));
    })
    .catch((error) => error.message);
  return { exchange, sent, outcome };
}

test("progress restarts the clock, and a timeout states its length", async () => {
  const onProgress = vi.fn();
  const { sent, outcome } = start({ onProgress });
  for (const progress of [1, 2, 3]) {
    vi.advanceTimersByTime(9000);
    sent.onprogress({ progress });
  }
  expect([sent.signal.aborted, onProgress.mock.calls.length]).toEqual([false, 3]);
  vi.advanceTimersByTime(10_000);
  expect(await outcome).toBe("It sent neither a result nor progress for 10 s.");
});

test("the clock stands still while the user is being asked", async () => {
  const answer = Promise.withResolvers();
  const { exchange, sent } = start({ onElicit: () => answer.promise });
  const asked = exchange.ask({}, new AbortController().signal);
  vi.advanceTimersByTime(3_600_000);
  answer.resolve({ action: "decline" });
  await asked;
  vi.advanceTimersByTime(9000);
  expect(sent.signal.aborted).toBe(false);
  vi.advanceTimersByTime(1000);
  expect(sent.signal.aborted).toBe(true);
});

test("a question is withdrawn when its request ends", async () => {
  const onElicit = (_, signal) => new Promise((_, no) => signal.addEventListener("abort", no));
  const { exchange } = start({ onElicit });
  const asked = exchange.ask({}, new AbortController().signal);
  exchange.fail(new Error("Gone"));
  expect(await asked).toEqual({ action: "cancel" });
});
