import { RANGE_SECONDS, type Timeline } from "@casement/dashboard-ui/data";

const POINTS = 60;

/** One ring for each range, and a finer one for a server's first minute. */
const STEPS = [60, ...Object.values(RANGE_SECONDS)].map((seconds) => seconds / POINTS);

/** Tells the time in Unix seconds. */
export type Clock = () => number;

export interface Window<Slot> {
  timeline: Timeline;
  /** One for each instant of the timeline, covering the step that begins there. */
  slots: (Slot | undefined)[];
  /** Set when the history is shorter than the range. */
  startedAt?: number;
}

/** A week of measurements in fixed memory: the longer the range, the coarser its slots. */
export class History<Slot> {
  readonly startedAt: number;
  readonly #now: Clock;
  readonly #createSlot: () => Slot;
  readonly #rings = STEPS.map((step) => ({ step, slots: new Map<number, Slot>() }));

  constructor(createSlot: () => Slot, now: Clock) {
    this.#createSlot = createSlot;
    this.#now = now;
    this.startedAt = now();
  }

  record(update: (slot: Slot) => void): void {
    const now = this.#now();
    for (const { step, slots } of this.#rings) {
      const index = Math.floor(now / step);
      let slot = slots.get(index);
      if (!slot) {
        for (const old of slots.keys()) if (old < index - POINTS) slots.delete(old);
        slot = this.#createSlot();
        slots.set(index, slot);
      }
      update(slot);
    }
  }

  /** Reads from the finest ring that covers the last `seconds`, or as many of them as have passed. */
  read(seconds: number): Window<Slot> {
    const now = this.#now();
    const age = Math.max(now - this.startedAt, 0);
    const span = Math.min(seconds, age);
    const { step, slots } = this.#rings.reduceRight((coarser, ring) =>
      ring.step * POINTS >= span ? ring : coarser,
    );
    const first = Math.floor((now - span) / step);
    const points = Math.floor(now / step) - first + 1;
    return {
      timeline: { start: first * step, step, points },
      slots: Array.from({ length: points }, (_, offset) => slots.get(first + offset)),
      startedAt: age < seconds ? this.startedAt : undefined,
    };
  }
}
