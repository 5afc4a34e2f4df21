import * as fc from "fast-check";
import { expect, test } from "vitest";
import { HeightFollower, MAX_INLINE_HEIGHT } from "./height-follower.ts";

const seeded = { seed: 1, numRuns: 300 };

/** Resizes a page until it stops reporting, and returns every height that its frame had. */
function settle(contentHeight, start = 360) {
  const follower = new HeightFollower(start);
  const heights = [start];
  while (heights.length < 100) {
    const next = follower.follow(Math.ceil(contentHeight(heights.at(-1))));
    if (next === heights.at(-1)) break;
    heights.push(next);
  }
  return heights;
}

test("a page of 100vh plus or minus a margin ends near the height it began with", async () => {
  const margins = fc.integer({ min: -50, max: 200 });
  await fc.assert(
    fc.property(margins, (margin) => {
      const heights = settle((frame) => frame + margin);
      expect(Math.abs(heights.at(-1) - 360)).toBeLessThan(30);
      expect(heights.length).toBeLessThan(8);
    }),
    seeded,
  );
});

test("a page that is any share of its viewport comes to rest", async () => {
  const pages = fc.tuple(fc.integer({ min: 0, max: 200 }), fc.integer({ min: 0, max: 400 }));
  await fc.assert(
    fc.property(pages, ([vh, extra]) => {
      expect(settle((frame) => (frame * vh) / 100 + extra).length).toBeLessThan(25);
    }),
    seeded,
  );
});

test("content that grows in even steps is never cut off", async () => {
  const growth = fc.tuple(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 25 }));
  await fc.assert(
    fc.property(growth, ([step, count]) => {
      const follower = new HeightFollower(100);
      for (let height = 100 + step; height <= 100 + step * count; height += step) {
        const room = follower.follow(height) - height;
        expect(room).toBeGreaterThanOrEqual(0);
        expect(room).toBeLessThanOrEqual(11);
      }
    }),
    seeded,
  );
});

test("a page with a minimum of 100vh still grows for real content", () => {
  const follower = new HeightFollower(360);
  let frame = 360;
  for (let i = 0; i < 10; i++) frame = follower.follow(frame + 16);
  expect(follower.follow(900)).toBe(900);
});

test("a frame is never too flat to render, nor taller than the maximum", () => {
  expect(new HeightFollower(360).follow(-5)).toBe(32);
  expect(new HeightFollower(360).follow(1e12)).toBe(MAX_INLINE_HEIGHT);
});
