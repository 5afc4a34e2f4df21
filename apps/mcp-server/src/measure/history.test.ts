import * as fc from "fast-check";
import { expect, test } from "vitest";
import { History } from "./history.ts";
import { Latencies } from "./latencies.ts";

function counting() {
  const clock = { now: 1_800_000_000 };
  const history = new History(
    () => ({ count: 0 }),
    () => clock.now,
  );
  return { clock, history, add: () => history.record((slot) => slot.count++) };
}

test("a range holds what happened within it, however the events are spaced", async () => {
  const gaps = fc.array(fc.integer({ min: 0, max: 50_000 }), { maxLength: 60 });
  await fc.assert(
    fc.property(gaps, fc.constantFrom(300, 3_600, 604_800), (gaps, seconds) => {
      const { clock, history, add } = counting();
      const times = gaps.map((gap) => {
        clock.now += gap;
        add();
        return clock.now;
      });
      const { timeline, slots } = history.read(seconds);
      expect(slots.length).toBeLessThanOrEqual(61);
      expect(timeline.start).toBeLessThanOrEqual(Math.max(clock.now - seconds, history.startedAt));
      expect(slots.reduce((sum, slot) => sum + (slot?.count ?? 0), 0)).toBe(
        times.filter((time) => time >= timeline.start).length,
      );
    }),
    { seed: 1 },
  );
});

test("a young server shows its short life in detail, and says when it started", () => {
  const { clock, history } = counting();
  clock.now += 30;
  expect(history.read(86_400)).toMatchObject({
    timeline: { step: 1, points: 31 },
    startedAt: 1_800_000_000,
  });
  clock.now += 86_400;
  expect(history.read(86_400)).toMatchObject({ timeline: { step: 1_440 }, startedAt: undefined });
});

test("slots older than their range are let go", () => {
  const { clock, history, add } = counting();
  const start = clock.now;
  add();
  clock.now += 8 * 86_400;
  add();
  clock.now = start;
  expect(history.read(60).slots).toEqual([undefined]);
});

test("a percentile is within 2.5% of the true one, across merged slots", async () => {
  const durations = fc.array(fc.double({ min: 0.01, max: 120_000, noNaN: true }), { minLength: 1 });
  await fc.assert(
    fc.property(durations, fc.constantFrom(50, 95, 99), (durations, percent) => {
      const merged = new Latencies();
      for (const duration of durations) {
        const slot = new Latencies();
        slot.record(duration);
        merged.add(slot);
      }
      const rank = Math.ceil((durations.length * percent) / 100) - 1;
      const truth = durations.toSorted((a, b) => a - b)[rank];
      expect(Math.abs(merged.percentile(percent) / truth - 1)).toBeLessThan(0.025);
    }),
    { seed: 1 },
  );
});
