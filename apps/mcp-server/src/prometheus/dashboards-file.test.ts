import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readDashboardsFile } from "./dashboards-file.ts";

const folder = mkdtempSync(join(tmpdir(), "casement-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  const path = join(folder, "dashboards.json");
  writeFileSync(path, content);
  return readDashboardsFile(path, ["usage"]);
}

const file = (card, name = "shop") =>
  JSON.stringify({ topics: [{ name, cards: [{ label: "売上", query: "up", ...card }] }] }, null, 2);

test("a file with a byte order mark, CRLF, comments and trailing commas reads like a clean one", () => {
  const typed = `\uFEFF// ours\n${file().replace('"up"', '"up", /* all */')}`.replaceAll(
    "\n",
    "\r\n",
  );
  expect(read(typed)).toEqual(read(file()));
  expect(read("")).toEqual([]);
});

test.each([
  ["a missing comma", file().replace('"shop",', '"shop"'), "CommaExpected on line 5"],
  ["UTF-16", Buffer.from(`\uFEFF${file()}`, "utf16le"), "save it as UTF-8"],
  ["a misspelt key", file({ treshold: 1 }), 'topics[0].cards[0]: Unrecognized key: "treshold"'],
  ["an unknown unit", file({ unit: "ms" }), '"milliseconds"'],
  [
    "reversed thresholds",
    file({ thresholds: { warning: 9, critical: 1 } }),
    '"direction": "below"',
  ],
  ["empty thresholds", file({ thresholds: {} }), "needs warning or critical"],
  ["a built-in name", file({}, " Usage"), 'already a topic named "Usage"'],
  ["an empty topic", '{"topics": [{"name": "a"}]}', "needs a card or a chart"],
  ["endless nesting", "[".repeat(100_000), "nested too deeply"],
])("%s is refused with its cause", (_, content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test("a file that was named but is absent is refused", () => {
  expect(() => readDashboardsFile(join(folder, "none.json"), [])).toThrow("cannot be read: ENOENT");
});

test("any text gives topics or a message that names the file", async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string()), (content) => {
      try {
        expect(read(content)).toEqual([]);
      } catch (error) {
        expect(error).toMatchObject({
          name: "StartError",
          message: expect.stringContaining(folder),
        });
      }
    }),
    { seed: 1 },
  );
});
