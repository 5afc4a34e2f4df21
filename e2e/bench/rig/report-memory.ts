// Loaded into the host's process ahead of its own code.
process.on("SIGUSR2", () => {
  globalThis.gc?.();
  const memory = {
    heapMb: process.memoryUsage().heapUsed / 1e6,
    peakMb: (process.resourceUsage().maxRSS * 1024) / 1e6,
  };
  console.log(JSON.stringify({ memory }));
});
