import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { said, serve } from "./testing/fixture-server.ts";
import { modernHandler } from "./testing/modern-server.ts";
import { eventually, hostWith, testHost } from "./testing/test-host.ts";

const requestedSchema = { type: "object", properties: { name: { type: "string" } } };
const visit = { mode: "url", elicitationId: "e1", message: "Pay", url: "https://example.com/pay" };

test.each([
  ["HTTP", async () => ({ url: (await serve(modernHandler().listener)).origin })],
  [
    "stdio",
    () => ({
      command: process.execPath,
      args: [join(import.meta.dirname, "testing/modern-server.ts")],
    }),
  ],
])("a 2026-07-28 server asks by form and by URL, over %s", async (_, entry) => {
  const host = await testHost({ s: await entry() });
  const onElicit = vi.fn(async ({ mode }) =>
    mode === "url" ? { action: "decline" } : { action: "accept", content: { name: "Ann" } },
  );
  expect(await host.call("s", "greet", {}, { onElicit })).toMatchObject(said("Ann, decline"));
  expect(onElicit.mock.calls.map(([{ message }]) => message)).toEqual(["Who?", "Pay"]);
  expect(await host.status("s")).toMatchObject({ protocol: "2026-07-28" });
});

test("each of several calls at once gets its own question and progress", async () => {
  const everyoneIn = Promise.withResolvers();
  const { server, call } = await hostWith({
    async "tools/call"({ name }, { elicit, progress }) {
      if (server.count("tools/call") === 3) everyoneIn.resolve();
      await everyoneIn.promise;
      progress(Number(name));
      return said((await elicit({ message: name, requestedSchema })).content.name);
    },
  });
  const ask = (name) => {
    let heard = 0;
    return call(name, {
      onProgress: ({ progress }) => (heard = progress),
      onElicit: async ({ message }) => ({
        action: "accept",
        content: { name: name + message + heard },
      }),
    });
  };
  expect(await Promise.all(["1", "2", "3"].map(ask))).toEqual(["111", "222", "333"].map(said));
});

test("a question that nobody can be asked is cancelled", async () => {
  const { call } = await hostWith({
    "tools/call": async (_, { elicit }) =>
      said((await elicit({ message: "?", requestedSchema })).action),
  });
  expect(await call("ask")).toEqual(said("cancel"));
});

test("a call that needs a visit goes again once the server says it is done, but not if declined", async () => {
  let paid = false;
  const { server, call } = await hostWith({
    "tools/call": () =>
      paid
        ? said("paid")
        : Promise.reject({ code: -32042, message: "Pay first", data: { elicitations: [visit] } }),
  });
  await expect(call("buy", { onElicit: async () => ({ action: "decline" }) })).rejects.toThrow(
    "Pay first",
  );
  expect(server.count("tools/call")).toBe(1);

  const onElicit = vi.fn(() => new Promise(() => {}));
  const result = call("buy", { onElicit });
  await eventually(() => onElicit).toHaveBeenCalled();
  paid = true;
  server.notify("notifications/elicitation/complete", { elicitationId: "e1" });
  expect(await result).toEqual(said("paid"));
  expect(onElicit.mock.calls[0][1].aborted).toBe(true);
});
