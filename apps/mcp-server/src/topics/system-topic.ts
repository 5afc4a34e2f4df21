import { availableParallelism, platform } from "node:os";
import { RANGE_SECONDS, type Range, type Values } from "@casement/dashboard-ui/data";
import { type Clock, History } from "../measure/history.ts";
import type { SystemSample } from "../measure/sample-system.ts";
import type { Reading, Topic } from "./topic.ts";

type Measure = keyof SystemSample;
type Slot = Partial<Record<Measure, { sum: number; count: number; max: number }>>;

const CORES = availableParallelism();

// macOS counts its file cache as used, so a healthy Mac would always look full.
const FULL_MEMORY = platform() === "darwin" ? undefined : { warning: 0.9, critical: 0.97 };

/** Averages a measure over some slots. A stall is not averaged away: the longest is kept. */
function combine(slots: (Slot | undefined)[], measure: Measure): number | null {
  let [sum, count, max] = [0, 0, 0];
  for (const slot of slots) {
    sum += slot?.[measure]?.sum ?? 0;
    count += slot?.[measure]?.count ?? 0;
    max = Math.max(max, slot?.[measure]?.max ?? 0);
  }
  return count ? Number((measure === "loopDelay" ? max : sum / count).toPrecision(4)) : null;
}

/** The machine that this server runs on. */
export class SystemTopic implements Topic {
  readonly name = "system";
  readonly title = "System";
  readonly builtIn = true;
  readonly #history: History<Slot>;
  #latest: SystemSample = {};

  constructor(now: Clock) {
    this.#history = new History<Slot>(() => ({}), now);
  }

  record(sample: SystemSample): void {
    this.#latest = sample;
    this.#history.record((slot) => {
      for (const [measure, value] of Object.entries(sample) as [Measure, number?][]) {
        if (value === undefined) continue;
        const { sum = 0, count = 0, max = 0 } = slot[measure] ?? {};
        slot[measure] = { sum: sum + value, count: count + 1, max: Math.max(max, value) };
      }
    });
  }

  read(range: Range): Reading {
    const { timeline, slots, startedAt } = this.#history.read(RANGE_SECONDS[range]);
    // The newest slot may still await its first sample, which is no gap.
    if (slots.length > 1 && !slots.at(-1)) slots.pop();
    const values = (measure: Measure): Values => slots.map((slot) => combine([slot], measure));
    const lastMinute = this.#history.read(60).slots;

    return {
      timeline: { ...timeline, points: slots.length },
      startedAt,
      cards: [
        {
          label: "CPU",
          caption: "mean, last minute",
          unit: "ratio",
          value: combine(lastMinute, "machineCpu"),
          thresholds: { warning: 0.85, critical: 0.97 },
          trend: values("machineCpu"),
        },
        {
          label: "Memory",
          caption: "in use",
          unit: "ratio",
          value: this.#latest.memoryShare ?? null,
          thresholds: FULL_MEMORY,
          trend: values("memoryShare"),
        },
        {
          label: "Load",
          caption: "mean, last minute",
          unit: "number",
          value: this.#latest.load1 ?? null,
          thresholds: { warning: 1.5 * CORES, critical: 3 * CORES },
          trend: values("load1"),
        },
        {
          label: "Event loop",
          caption: "worst, last minute",
          unit: "milliseconds",
          value: combine(lastMinute, "loopDelay"),
          thresholds: { warning: 250, critical: 1_000 },
          trend: values("loopDelay"),
        },
      ],
      charts: [
        {
          label: "CPU use",
          unit: "ratio",
          series: [
            { name: "machine", values: values("machineCpu") },
            { name: "this server", values: values("serverCpu") },
          ],
        },
        {
          label: "Memory use",
          unit: "bytes",
          series: [
            { name: "machine", values: values("memoryUsed") },
            { name: "this server", values: values("serverMemory") },
          ],
        },
        {
          label: "Load average",
          unit: "number",
          series: [
            { name: "1 min", values: values("load1") },
            { name: "5 min", values: values("load5") },
            { name: "15 min", values: values("load15") },
          ],
        },
        {
          label: "Event-loop delay",
          unit: "milliseconds",
          series: [{ name: "worst", values: values("loopDelay") }],
        },
      ],
    };
  }
}
