import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setImmediate } from "node:timers/promises";
import { createLogger } from "@casement/service";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { z } from "zod";
import { HEARTBEAT_MS, LONG_FRAME_MS } from "./frames.ts";
import { LiveClient } from "./live-client.ts";
import { LOCAL_USER, method } from "./method.ts";
import { serveTab } from "./serve-tab.ts";

/** More than the kernel's buffers hold. */
const LONG = "x".repeat(30_000_000);

/** Loopback carries what has been written one hop for each turn of the event loop. */
async function delivery() {
  for (let hops = 0; hops < 4; hops++) await setImmediate();
}

/** A tab whose link stalls, in one direction, a megabyte into whatever it carries. */
async function slowLink(direction: "up" | "down") {
  vi.useFakeTimers({
    shouldAdvanceTime: true,
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"],
  });
  const methods = {
    up: method(z.string(), (text) => text.length),
    down: method(z.string(), () => LONG),
  };
  const tabs = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const connected = once(tabs, "connection");
  tabs.on("connection", (tab) => serveTab(tab, LOCAL_USER, methods, createLogger("t", "silent")));
  await once(tabs, "listening");

  const stalled = Promise.withResolvers();
  const link = createServer((near) => {
    const far = connect(tabs.address().port, "127.0.0.1");
    const [from, to] = direction === "up" ? [near, far] : [far, near];
    for (const end of [from, to]) end.setNoDelay().on("error", () => {});
    from.pipe(to).pipe(from);
    from.on("data", function stall() {
      if (from.bytesRead < 1e6) return;
      from.off("data", stall).unpipe(to);
      stalled.resolve(() => from.pipe(to));
    });
    onTestFinished(() => void from.destroy());
  }).listen(0, "127.0.0.1");
  await once(link, "listening");
  const client = new LiveClient(`ws://127.0.0.1:${link.address().port}`);
  onTestFinished(() => {
    client.close();
    tabs.close();
    link.close();
    vi.useRealTimers();
  });
  const [tab] = await connected;
  const result = client.call(direction, direction === "up" ? LONG : "").catch((error) => error);
  const resume = await stalled.promise;
  await delivery();
  return { tab, result, resume };
}

test.each(["up", "down"])("a long frame may take minutes on its way %s", async (direction) => {
  const { tab, result, resume } = await slowLink(direction);
  for (let beats = 0; beats < 8; beats++) {
    vi.advanceTimersByTime(HEARTBEAT_MS);
    await delivery();
  }
  expect(tab.readyState).toBe(tab.OPEN);
  resume();
  expect((await result) === (direction === "up" ? LONG.length : LONG)).toBe(true);
});

test("a tab that never finishes its long frame is cut off", async () => {
  const { tab } = await slowLink("up");
  vi.advanceTimersByTime(LONG_FRAME_MS + 3 * HEARTBEAT_MS);
  expect(tab.readyState).not.toBe(tab.OPEN);
});
