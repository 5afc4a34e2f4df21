import { expect, onTestFinished, test, vi } from "vitest";
import { LocalBus } from "../../live/local-bus.ts";
import { RECHECK_MS, watchAccess } from "./watch-access.ts";

test("a socket outlasts a store that is down, but not a session that ends unannounced", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const user = { id: "a", isAdmin: false };
  const authenticate = vi.fn().mockRejectedValue(new Error("The store is down."));
  const onLost = vi.fn();
  const closed = new AbortController();
  watchAccess({ bus: new LocalBus(), user, authenticate, onLost, signal: closed.signal });

  await vi.advanceTimersByTimeAsync(RECHECK_MS);
  expect(onLost).not.toHaveBeenCalled();
  authenticate.mockResolvedValue(undefined);
  await vi.advanceTimersByTimeAsync(RECHECK_MS);
  expect(onLost).toHaveBeenCalledOnce();
  closed.abort();
  expect(vi.getTimerCount()).toBe(0);
});
