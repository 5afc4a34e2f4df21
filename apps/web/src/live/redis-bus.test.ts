import { Redis } from "ioredis";
import { expect, onTestFinished, test, vi } from "vitest";
import { startValkey } from "../../../../e2e/support/valkey.ts";
import { GAPS } from "./bus.ts";
import { RedisBus } from "./redis-bus.ts";

test("a connection that is back at the first attempt is still logged, and counts as a gap", async () => {
  const valkey = await startValkey();
  const leaving = new AbortController();
  const admin = new Redis(valkey.url);
  onTestFinished(async () => {
    leaving.abort();
    admin.disconnect();
    await valkey.program.stop("SIGKILL");
  });
  const log = { warn: vi.fn(), info: vi.fn() };
  const bus = await RedisBus.connect(valkey.url, log, leaving.signal);
  const onGap = vi.fn();
  await bus.subscribe(GAPS, onGap, leaving.signal);

  await admin.client("KILL", "TYPE", "pubsub");
  await vi.waitFor(() => expect(onGap).toHaveBeenCalled(), 20_000);
  expect(log.info).toHaveBeenCalledWith("Redis is back");
});
