import { expect, test } from "vitest";
import { createValueFormat } from "./format-value.ts";

test.each([
  [1234567, "number", "1,234,567"],
  [0.000123456, "number", "0.000123"],
  [1e-9, "number", "1.00e-9"],
  [-0, "number", "0"],
  [0.256, "ratio", "25.6%"],
  [0.0004, "ratio", "0.04%"],
  [25.6, "percent", "25.6%"],
  [-1536, "bytes", "-1.5 KiB"],
  [0.5, "bytesPerSecond", "0.5 B/s"],
  [0.25, "seconds", "250 ms"],
  [5400, "seconds", "1.5 h"],
  [0, "milliseconds", "0 ms"],
  [1500, "milliseconds", "1.5 s"],
])("%d in %s reads %s", (value, unit, text) => {
  expect(createValueFormat("en")(value, unit)).toBe(text);
});

test("separators follow the locale", () => {
  expect(createValueFormat("de")(1.5, "perSecond")).toBe("1,5/s");
});

test.each([0.9999, 0.99999])("a share of %d is not rounded up to everything", (share) => {
  expect(createValueFormat("en")(share, "ratio")).toMatch(/^99\.9+%$/);
});
