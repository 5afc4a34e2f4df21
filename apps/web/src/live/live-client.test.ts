import { once } from "node:events";
import { createLogger } from "@casement/service";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { z } from "zod";
import { LiveClient } from "./live-client.ts";
import { LOCAL_USER, method, untilAborted } from "./method.ts";
import { moveTabs } from "./move-tabs.ts";
import { serveTab } from "./serve-tab.ts";

async function connect() {
  const gate = Promise.withResolvers();
  const runs = [];
  const methods = {
    gated: method(z.string(), async (name, { signal }) => {
      runs.push({ name, signal });
      await Promise.race([gate.promise, untilAborted(signal)]);
      return name;
    }),
    broken: method(z.unknown(), () => Promise.reject(new Error("password=hunter2"))),
  };
  const tabs = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  tabs.on("connection", (tab) =>
    serveTab(tab, LOCAL_USER, methods, createLogger("test", "silent")),
  );
  await once(tabs, "listening");
  const client = new LiveClient(`ws://127.0.0.1:${tabs.address().port}`);
  onTestFinished(() => {
    client.close();
    tabs.close();
  });
  const ran = (count) => vi.waitFor(() => expect(runs).toHaveLength(count), 10_000);
  return { client, tabs, runs, ran, open: gate.resolve };
}

test("a lost connection fails a call in flight, and repeats only a repeatable one", async () => {
  const { client, tabs, runs, ran, open } = await connect();
  const write = client.call("gated", "write");
  const read = client.call("gated", "read", { repeatable: true });
  await ran(2);
  for (const tab of tabs.clients) tab.terminate();
  await expect(write).rejects.toMatchObject({ code: "disconnected" });
  open();
  expect(await read).toBe("read");
  expect(runs.map(({ name }) => name)).toEqual(["write", "read", "read"]);
});

test("a tab that is asked to move lets its call finish first", async () => {
  const { client, tabs, ran, open } = await connect();
  const write = client.call("gated", "write");
  await ran(1);
  const moved = moveTabs(tabs, 20_000);
  open();
  expect(await write).toBe("write");
  await Promise.all([moved, once(tabs, "connection")]);
});

test("cancelling a call aborts it on the server", async () => {
  const { client, runs, ran } = await connect();
  const controller = new AbortController();
  const call = client.call("gated", "long", { signal: controller.signal });
  await ran(1);
  controller.abort();
  await expect(call).rejects.toThrow("aborted");
  await vi.waitFor(() => expect(runs[0].signal.aborted).toBe(true));
});

test("an unexpected error keeps its text out of the browser", async () => {
  const { client } = await connect();
  await expect(client.call("broken", {})).rejects.toMatchObject({
    code: "internal",
    message: expect.not.stringContaining("hunter2"),
  });
});

test("calls past the limits of size and number are refused", async () => {
  const { client, ran } = await connect();
  await expect(client.call("gated", "あ".repeat(14_000_000))).rejects.toThrow("may hold 40 MB");
  for (let n = 0; n < 4096; n++) client.call("gated", "").catch(() => {});
  await ran(4096);
  await expect(client.call("gated", "")).rejects.toMatchObject({ code: "rate-limited" });
});
