import { expect, test } from "vitest";
import { summarize } from "./summarize.ts";

const thresholds = { warning: 100, critical: 500 };
const card = (label, value, more) => ({ label, value, unit: "milliseconds", thresholds, ...more });
const chart = (values, more) => ({
  label: "Wait",
  unit: "milliseconds",
  thresholds,
  series: [{ name: "web", values }],
  ...more,
});
const linesOf = (panels) =>
  summarize({ title: "Shop", range: "1h", updatedAt: 0, cards: [], charts: [], ...panels }).split(
    "\n",
  );

test("the verdict names what is wrong, and each line gives the numbers", () => {
  expect(
    linesOf({ cards: [card("Cart", 1_500), card("Home", 20)], charts: [chart([50, 150])] }),
  ).toEqual([
    "Shop, over the last 1h, at 1970-01-01T00:00:00Z.",
    "CRITICAL now: Cart. WARNING now: Wait.",
    "- Cart: 1.5 s (critical: at or above 500 ms).",
    "- Home: 20 ms (ok).",
    "- Wait: web now 150 ms (warning: at or above 100 ms), mean 100 ms, min 50 ms, max 150 ms.",
  ]);
});

test("a spike that has passed is not called current, nor left out", () => {
  const [, verdict, line] = linesOf({ charts: [chart([900, 10])] });
  expect(verdict).toBe("No threshold is crossed now.");
  expect(line).toContain("max 900 ms (earlier critical: at or above 500 ms)");
});

test("missing data is never reported as good health", () => {
  const cards = [card("Cart", null, { error: "timeout" }), card("Home", null)];
  const lines = linesOf({ cards, charts: [chart([10, null])] });
  expect(lines[1]).toBe("Could not be read: Cart. No current value: Home, Wait.");
  expect(lines[4]).toBe("- Wait: web last seen 10 ms.");
  expect(linesOf({ cards: [card("Cart", 9, { thresholds: undefined })] })[1]).toBe(
    "No thresholds are set.",
  );
});

test("a crowded chart stays short, and says what it leaves out", () => {
  const series = Array.from({ length: 20 }, (_, i) => ({ name: `s${i}`, values: [1] }));
  const [, , line] = linesOf({
    charts: [chart([], { series, omitted: 7, warnings: ["partial"] })],
  });
  expect(line).toMatch(/s4 now 1 ms; 15 more series charted; 7 series left out\. Note: partial$/);
});
