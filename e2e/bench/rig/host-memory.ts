import { expect } from "@playwright/test";
import type { Program } from "../../support/program.ts";

/** The environment in which a process answers `hostMemory`. */
export const REPORT_MEMORY = {
  NODE_OPTIONS: `--expose-gc --import=${import.meta.resolve("./report-memory.ts")}`,
};

/** The heap in use after a full collection, and the most that was ever resident. */
export async function hostMemory(host: Program): Promise<{ heapMb: number; peakMb: number }> {
  host.output = "";
  host.child.kill("SIGUSR2");
  const report = () => host.output.match(/^\{"memory".*\n/m)?.[0];
  await expect.poll(report, { intervals: [50], timeout: 30_000 }).toBeDefined();
  return JSON.parse(String(report())).memory;
}
