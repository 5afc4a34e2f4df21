import { expect, onTestFinished } from "vitest";
import { fixtureServer } from "./fixture-server.ts";
import { startHost } from "./start-host.ts";

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });

/** A host that lasts for the current test. */
export async function testHost(entries, options) {
  const host = await startHost(entries, options);
  onTestFinished(host.stop);
  return host;
}

/** A host that is connected to one fixture server, named `s`. */
export async function hostWith(fields, entry) {
  const server = await fixtureServer(fields);
  const host = await testHost({ s: { url: server.url, ...entry } });
  const connection = await host.connection("s");
  await eventually(server.listeners).toBe(1);
  return { server, host, connection, call: (name, options) => host.call("s", name, {}, options) };
}
