import { expect, onTestFinished, test, vi } from "vitest";
import { sampleSystem } from "../measure/sample-system.ts";
import { SystemTopic } from "./system-topic.ts";
import { UsageTopic } from "./usage-topic.ts";

const figures = ({ cards }) => Object.fromEntries(cards.map((card) => [card.label, card.value]));
const seriesOf = ({ charts }, label) =>
  Object.fromEntries(
    charts.find((chart) => chart.label === label).series.map((one) => [one.name, one.values]),
  );

test("usage counts every request, but only the server's own faults against its status", () => {
  let now = 6_000;
  const usage = new UsageTopic(() => now);
  usage.record({ outcome: "ok", milliseconds: 10, tool: "a" });
  usage.record({ outcome: "ok", milliseconds: 10, tool: "a" });
  usage.record({ outcome: "rejected", milliseconds: 10 });
  now += 1;
  usage.record({ outcome: "failed", milliseconds: 200, tool: "b" });
  now += 2.5;

  const reading = usage.read("15m");
  expect(figures(reading)).toEqual({ Requests: 4, Latency: expect.closeTo(200, -1), Status: 0.25 });
  expect(seriesOf(reading, "Request rate")).toEqual({ all: [3, 1, 0, 0] });
  expect(seriesOf(reading, "Errors")).toEqual({ rejected: [1, 0, 0, 0], failed: [0, 1, 0, 0] });
  expect(seriesOf(reading, "Calls by tool")).toEqual({ a: [2, 0, 0, 0], b: [0, 1, 0, 0] });
  expect(seriesOf(reading, "Response time").p50.slice(2)).toEqual([null, null]);

  now += 600;
  expect(figures(usage.read("15m"))).toEqual({ Requests: 4, Latency: null, Status: 0 });
});

test("a steady rate does not sag in the first and newest slots, which are partly empty", () => {
  let now = 6_007;
  const usage = new UsageTopic(() => now);
  for (; now < 6_601; now += 0.5) usage.record({ outcome: "ok", milliseconds: 1 });
  expect(new Set(seriesOf(usage.read("15m"), "Request rate").all)).toEqual(new Set([2]));
});

test("system averages CPU but keeps the worst stall", () => {
  let now = 6_000;
  const system = new SystemTopic(() => now);
  system.record({ machineCpu: 0.2, loopDelay: 900 });
  now += 1;
  system.record({ machineCpu: 0.4, loopDelay: 1, memoryShare: 0.5 });
  now += 1;
  const reading = system.read("5m");
  expect(figures(reading)).toEqual({ CPU: 0.3, Memory: 0.5, Load: null, "Event loop": 900 });
  expect(seriesOf(reading, "CPU use").machine).toEqual([0.2, 0.4]);
});

test("the sampler measures this process, and sees its event loop being blocked", async () => {
  const samples = [];
  onTestFinished(sampleSystem((sample) => samples.push(sample)));
  await vi.waitUntil(
    () => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150);
      return samples.at(-1).loopDelay > 100;
    },
    { timeout: 20_000, interval: 200 },
  );
  const { serverMemory, memoryShare, machineCpu } = samples.at(-1);
  expect(serverMemory / process.memoryUsage.rss()).toBeCloseTo(1, 0);
  for (const share of [memoryShare, machineCpu]) expect(share).toSatisfy((n) => n >= 0 && n <= 1);
});
