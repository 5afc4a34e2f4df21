import { cpus, loadavg, platform, totalmem } from "node:os";
import { monitorEventLoopDelay } from "node:perf_hooks";

const LOOP_RESOLUTION_MS = 20;

/** A measure is missing where the platform lacks it, or where nothing has passed to measure. */
export interface SystemSample {
  /** Shares of all cores, from 0 to 1. */
  machineCpu?: number;
  serverCpu?: number;
  /** The share of the machine's memory, or of the container's limit, that is not available. */
  memoryShare?: number;
  memoryUsed?: number;
  serverMemory?: number;
  load1?: number;
  load5?: number;
  load15?: number;
  /** The longest that the event loop was late, in milliseconds. */
  loopDelay?: number;
}

/** Reports at once and then every second, until the returned function is called. */
export function sampleSystem(report: (sample: SystemSample) => void): () => void {
  const loop = monitorEventLoopDelay({ resolution: LOOP_RESOLUTION_MS });
  loop.enable();
  let before = cpuTimes();
  let timer: NodeJS.Timeout;

  function sampleAfterASecond(): void {
    const after = cpuTimes();
    const total = after.total - before.total;
    const share = (time: number): number | undefined =>
      total > 0 ? Math.min(Math.max(time / total, 0), 1) : undefined;
    report({
      ...levels(),
      machineCpu: share(after.busy - before.busy),
      serverCpu: share(after.server - before.server),
      // The monitor records the whole interval between its ticks, not only the lateness.
      loopDelay: loop.count ? Math.max(loop.max / 1e6 - LOOP_RESOLUTION_MS, 0) : undefined,
    });
    loop.reset();
    before = after;
    schedule();
  }

  // Aiming at the middle of the next second keeps drift from leaving one without a sample.
  function schedule(): void {
    timer = setTimeout(sampleAfterASecond, 1_500 - (Date.now() % 1_000)).unref();
  }

  report(levels());
  schedule();
  return () => {
    clearTimeout(timer);
    loop.disable();
  };
}

function cpuTimes(): { total: number; busy: number; server: number } {
  let [busy, idle] = [0, 0];
  for (const { times } of cpus()) {
    busy += times.user + times.nice + times.sys + times.irq;
    idle += times.idle;
  }
  const { user, system } = process.cpuUsage();
  return { total: busy + idle, busy, server: (user + system) / 1000 };
}

function levels(): SystemSample {
  const limit = Math.min(process.constrainedMemory() || Infinity, totalmem());
  const memoryUsed = Math.max(limit - process.availableMemory(), 0);
  // Windows has no load average, and Node reports zeros in its place.
  const [load1, load5, load15] = platform() === "win32" ? [] : loadavg();
  const serverMemory = process.memoryUsage.rss();
  return { memoryShare: memoryUsed / limit, memoryUsed, serverMemory, load1, load5, load15 };
}
