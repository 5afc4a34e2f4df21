// Loaded into the host's process ahead of its own code.
import { setTimeout as sleep } from "node:timers/promises";

process.on("SIGUSR2", async () => {
  // Finalizers run after one collection, and what they let go of is freed by the next.
  globalThis.gc?.();
  await sleep(200);
  globalThis.gc?.();
  const memory = {
    heapMb: process.memoryUsage().heapUsed / 1e6,
    peakMb: (process.resourceUsage().maxRSS * 1024) / 1e6,
  };
  console.log(JSON.stringify({ memory }));
});
