import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toCsv } from "./to-csv.ts";

const csvOf = (label, name, cards = []) =>
  toCsv({
    timeline: { start: 0, step: 60, points: 2 },
    cards,
    charts: [{ label, unit: "bytes", series: [{ name, values: [-1.5, null] }] }],
  });

test("numbers stay raw, gaps stay empty, and text is quoted", () => {
  expect(csvOf("大阪", 'a,"b"', [{ label: "Up", unit: "ratio", trend: [1, 0] }])).toBe(
    '\uFEFFTime (UTC),"Up (ratio)","大阪: a,""b"" (bytes)"\r\n1970-01-01 00:00:00,1,-1.5\r\n1970-01-01 00:01:00,0,\r\n',
  );
});

test("no heading becomes a formula, whichever separator the spreadsheet splits on", async () => {
  const hostile = fc.string({ unit: fc.constantFrom(...'=+-@＝;,\t\r\n" a') });
  await fc.assert(
    fc.property(hostile, hostile, (label, name) => {
      const headings = csvOf(label, name).split("\r\n1970")[0];
      for (const cell of headings.replace("(UTC),", ";").split(/[;\t\r\n]/)) {
        expect(cell).not.toMatch(/^[\s"]*[=+\-@＝]/);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
