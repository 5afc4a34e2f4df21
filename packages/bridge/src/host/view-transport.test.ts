import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SANDBOX_REPORT_METHOD } from "../policy/sandbox-report.ts";
import { ViewTransport } from "./view-transport.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function connect() {
  const [posted, passed, events] = [[], [], []];
  const frame = { onMessage: undefined, post: (message) => posted.push(message) };
  const transport = new ViewTransport(frame, { onEvent: (e) => events.push(e), onTraffic() {} });
  transport.onmessage = (message) => passed.push(message);
  await transport.start();
  const send = (count, message = { id: 1, method: "ping" }) => {
    for (let i = 0; i < count; i++) frame.onMessage(message);
  };
  return { transport, send, posted, passed, events };
}

test("past its burst a view's requests are refused, until time has passed", async () => {
  const { send, posted, passed } = await connect();
  send(2001);
  expect(passed).toHaveLength(2000);
  expect(posted).toMatchObject([{ id: 1, error: { message: expect.stringContaining("500") } }]);
  vi.advanceTimersByTime(1000);
  send(600);
  expect(passed).toHaveLength(2500);
});

test("calls that reach the server, and console lines, use up none of the allowance", async () => {
  const { transport, send, posted, events } = await connect();
  send(3000, {
    method: SANDBOX_REPORT_METHOD,
    params: { kind: "console", level: "log", text: "" },
  });
  for (let i = 0; i < 10_000; i++) {
    send(1);
    transport.refundMessage();
  }
  expect(posted).toEqual([]);
  expect(events).toHaveLength(2000);
});

test("a few huge messages are a flood as much as many small ones", async () => {
  for (const [count, message] of [
    [22_001, undefined],
    [30, { method: "notifications/message", params: { data: "x".repeat(30 * 2 ** 20) } }],
  ]) {
    const { send, events } = await connect();
    send(count, message);
    expect(events).toContainEqual({ kind: "flooded" });
  }
});
