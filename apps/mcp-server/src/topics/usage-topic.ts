import {
  RANGE_SECONDS,
  type Range,
  type Series,
  type Thresholds,
  type Values,
} from "@casement/dashboard-ui/data";
import type { HandledRequest, Outcome } from "../measure/handled-request.ts";
import { type Clock, History } from "../measure/history.ts";
import { Latencies } from "../measure/latencies.ts";
import type { Reading, Topic } from "./topic.ts";

const SLOW_MS: Thresholds = { warning: 1_000, critical: 5_000 };
const FAILING_SHARE: Thresholds = { warning: 0.01, critical: 0.1 };

interface Slot extends Record<Outcome, number> {
  latencies: Latencies;
  tools: Map<string, number>;
}

const createSlot = (): Slot => ({
  ok: 0,
  rejected: 0,
  failed: 0,
  latencies: new Latencies(),
  tools: new Map(),
});

const requestsIn = (slot: Slot): number => slot.ok + slot.rejected + slot.failed;

/** The MCP requests that this process has answered. */
export class UsageTopic implements Topic {
  readonly name = "usage";
  readonly title = "Usage";
  readonly builtIn = true;
  readonly #now: Clock;
  readonly #history: History<Slot>;
  readonly #tools = new Set<string>();
  #total = 0;

  constructor(now: Clock) {
    this.#now = now;
    this.#history = new History(createSlot, now);
  }

  record({ tool, outcome, milliseconds }: HandledRequest): void {
    this.#total += 1;
    if (tool) this.#tools.add(tool);
    this.#history.record((slot) => {
      slot[outcome] += 1;
      slot.latencies.record(milliseconds);
      if (tool) slot.tools.set(tool, (slot.tools.get(tool) ?? 0) + 1);
    });
  }

  read(range: Range): Reading {
    const { timeline, slots, startedAt } = this.#history.read(RANGE_SECONDS[range]);
    const now = this.#now();

    const rate = (count: (slot: Slot) => number): Values =>
      slots.map((_, index) => {
        // The newest slot has only just begun, so its rate includes the one before.
        const first = index === slots.length - 1 ? Math.max(index - 1, 0) : index;
        const from = Math.max(timeline.start + first * timeline.step, this.#history.startedAt);
        const to = Math.min(timeline.start + (index + 1) * timeline.step, now);
        let total = 0;
        for (const slot of slots.slice(first, index + 1)) total += slot ? count(slot) : 0;
        return Math.round((total / Math.max(to - from, 1)) * 1e5) / 1e5;
      });
    const percentile = (percent: number): Series => ({
      name: `p${percent}`,
      values: slots.map((slot) => slot?.latencies.percentile(percent) ?? null),
    });

    const requests = rate(requestsIn);
    const failed = rate((slot) => slot.failed);
    const p95 = percentile(95);
    const recent = this.#recent();
    return {
      timeline,
      startedAt,
      cards: [
        {
          label: "Requests",
          caption: "since start",
          unit: "number",
          value: this.#total,
          trend: requests,
        },
        {
          label: "Latency",
          caption: "p95, last 5 min",
          unit: "milliseconds",
          value: recent.p95,
          thresholds: SLOW_MS,
          trend: p95.values,
        },
        {
          label: "Status",
          caption: "failed, last 5 min",
          unit: "ratio",
          value: recent.failedShare,
          thresholds: FAILING_SHARE,
          trend: failed,
          showsStatus: true,
        },
      ],
      charts: [
        {
          label: "Request rate",
          unit: "perSecond",
          series: [{ name: "all", values: requests }],
        },
        {
          label: "Response time",
          unit: "milliseconds",
          series: [percentile(50), p95, percentile(99)],
        },
        {
          label: "Errors",
          unit: "perSecond",
          series: [
            { name: "rejected", tone: "warning", values: rate((slot) => slot.rejected) },
            { name: "failed", tone: "critical", values: failed },
          ],
        },
        {
          label: "Calls by tool",
          unit: "perSecond",
          series: [...this.#tools].map((name) => ({
            name,
            values: rate((slot) => slot.tools.get(name) ?? 0),
          })),
        },
      ],
    };
  }

  #recent(): { p95: number | null; failedShare: number } {
    const latencies = new Latencies();
    let [requests, failed] = [0, 0];
    for (const slot of this.#history.read(RANGE_SECONDS["5m"]).slots) {
      if (!slot) continue;
      latencies.add(slot.latencies);
      requests += requestsIn(slot);
      failed += slot.failed;
    }
    return { p95: latencies.percentile(95), failedShare: failed && failed / requests };
  }
}
