import * as fc from "fast-check";
import { expect, test } from "vitest";
import { weigh } from "./weigh.ts";

test("a value's weight is within a small factor of its JSON's length", async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const ratio = weigh(value, 1e9) / JSON.stringify(value).length;
      expect(ratio).toBeGreaterThan(1 / 6);
      expect(ratio).toBeLessThanOrEqual(8);
    }),
    { seed: 1 },
  );
});

test("cycles, shared references, holes and raw bytes cannot hide their size", () => {
  const cycle = {};
  cycle.self = cycle;
  let doubling = [];
  for (let i = 0; i < 100; i++) doubling = [doubling, doubling];
  for (const value of [cycle, doubling, new Array(2 ** 32 - 1), new Uint8Array(1e6)]) {
    expect(weigh(value, 1e6)).toBe(Infinity);
  }
});
