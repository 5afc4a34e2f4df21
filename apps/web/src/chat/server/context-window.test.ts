import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ContextWindow } from "./context-window.ts";
import { modelMessages } from "./model-messages.ts";

function historyOf(exchanges: [asked: number, told: number][]) {
  const calls = new Map();
  const messages = exchanges.flatMap(([asked, told], n) => {
    calls.set(`c${n}`, { id: `c${n}`, modelName: "tool", input: {}, told: "t".repeat(told) });
    return [
      { id: `u${n}`, role: "user", parts: [{ type: "text", text: `Q${n}.${"q".repeat(asked)}` }] },
      { id: `a${n}`, role: "assistant", parts: [{ type: "data-call", data: { id: `c${n}` } }] },
    ];
  });
  return { messages, calls, views: [] };
}

test("shrinking always ends, starts at a user's message and keeps the last question", async () => {
  const exchanges = fc.array(fc.tuple(fc.nat(3000), fc.nat(50_000)), {
    minLength: 1,
    maxLength: 30,
  });
  const property = fc.property(exchanges, (sizes) => {
    const history = historyOf(sizes);
    const window = new ContextWindow(0);
    for (let rounds = 0; window.shrink(history); rounds++) {
      expect(rounds).toBeLessThan(30);
      const prompt = modelMessages(window.apply(history));
      expect(prompt[0].role).toBe("user");
      expect(JSON.stringify(prompt.at(-3))).toContain(`Q${sizes.length - 1}.`);
    }
    expect(window.omitted).toBe(2 * (sizes.length - 1));
    expect(JSON.stringify(modelMessages(window.apply(history)).at(-1)).length).toBeLessThan(1400);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test("a stated context size drops only what does not fit", () => {
  const history = historyOf([
    [3000, 0],
    [3000, 0],
    [3000, 0],
  ]);
  const omittedWithin = (tokens) => {
    const window = new ContextWindow(0);
    window.fit(history, tokens);
    return window.omitted;
  };
  expect([5000, 2500, 10].map(omittedWithin)).toEqual([0, 2, 4]);
});
