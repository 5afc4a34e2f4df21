import { statusOf, worstOf } from "@casement/dashboard-ui/data";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chooseSeries } from "./choose-series.ts";

const namesOf = (labelSets, legend) =>
  chooseSeries(
    labelSets.map((labels) => ({ labels, values: [1] })),
    { label: "Chart", legend },
  ).series.map(({ name }) => name);

test("series are named by the labels that tell them apart, or by the legend", () => {
  const up = (job, pod) => ({ __name__: "up", job, pod });
  expect(namesOf([up("api", "a"), up("api", "b")])).toEqual(["a", "b"]);
  expect(namesOf([up("api", "a")])).toEqual(["job=api, pod=a"]);
  expect(namesOf([{}])).toEqual(["Chart"]);
  expect(namesOf([up("api", "a"), up("api", "b")], "{{ job }}{{toString}}")).toEqual([
    "api",
    "api (2)",
  ]);
});

test("at most 20 series show, the rest are counted, and the worst is never among the rest", async () => {
  const values = fc.array(fc.option(fc.integer({ min: 0, max: 100 })), {
    minLength: 3,
    maxLength: 3,
  });
  const limits = fc.constantFrom(
    { warning: 90, critical: 99 },
    { direction: "below", critical: 1 },
  );
  await fc.assert(
    fc.property(fc.array(values, { maxLength: 60, size: "max" }), limits, (all, thresholds) => {
      const labelled = all.map((values, id) => ({ labels: { id: `${id}` }, values }));
      const { series, omitted = 0 } = chooseSeries(labelled, { label: "", thresholds });
      const withData = all.filter((values) => values.some((value) => value !== null));
      const worst = (list) =>
        worstOf(list.map(({ values }) => statusOf(values[2], thresholds) ?? "ok"));
      expect(series).toHaveLength(Math.min(withData.length, 20));
      expect(series.length + omitted).toBe(withData.length);
      expect(worst(series)).toBe(worst(withData.map((values) => ({ values }))));
    }),
    { seed: 1 },
  );
});
