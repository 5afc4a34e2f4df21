import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CallFeed } from "./call-feed.ts";

const LETTERS = { "input-partial": "p", input: "i", result: "r", cancelled: "c" };

test("whatever states a call passes through, its view hears partials, one input, then one outcome", async () => {
  const runs = fc.record({
    input: fc.dictionary(fc.string(), fc.integer()),
    inputIsWhole: fc.boolean(),
    result: fc.option(fc.constant({ content: [] }), { freq: 2 }),
    cancelledBecause: fc.constantFrom(undefined, undefined, undefined, "Stopped"),
  });
  await fc.assert(
    fc.property(fc.array(runs), (states) => {
      const feed = new CallFeed();
      const heard = states.flatMap((state) => [...feed.news(state)]);
      const letters = heard.map(({ method }) => LETTERS[method.split("tool-")[1]]);
      expect(letters.join("")).toMatch(/^p*(c|i[rc]?)?$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
