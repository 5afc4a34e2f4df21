import { expect, onTestFinished } from "vitest";
import { startHost } from "./start-host.ts";

export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });

/** A host that lasts for the current test. */
export async function testHost(entries, options) {
  const host = await startHost(entries, options);
  onTestFinished(host.stop);
  return host;
}
