import { type Dashboard, timesOf, type Values } from "../../data/index.ts";

/** Where a spreadsheet could begin a cell: some split on semicolons or tabs despite the quotes. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function textCell(text: string): string {
  return `"${text.replace(FORMULA_START, "'").replaceAll('"', '""')}"`;
}

/** A row for each instant and a column for each series, with raw numbers and empty gaps. */
export function toCsv({ timeline, cards, charts, builtIn }: Dashboard): string {
  const columns: { heading: string; values: Values }[] = [
    // A built-in card's trend only repeats one of its charts.
    ...(builtIn ? [] : cards).map(({ label, unit, trend }) => ({
      heading: `${label} (${unit})`,
      values: trend,
    })),
    ...charts.flatMap(({ label, unit, series }) =>
      series.map(({ name, values }) => ({ heading: `${label}: ${name} (${unit})`, values })),
    ),
  ];
  const rows = [
    ["Time (UTC)", ...columns.map(({ heading }) => textCell(heading))],
    ...timesOf(timeline).map((time, index) => [
      new Date(time * 1000).toISOString().slice(0, 19).replace("T", " "),
      ...columns.map(({ values }) => values[index] ?? ""),
    ]),
  ];
  // Excel reads UTF-8 only after a byte order mark.
  return `\uFEFF${rows.map((row) => `${row.join(",")}\r\n`).join("")}`;
}
