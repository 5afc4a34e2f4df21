import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fileName, parseDownloads } from "./downloads.ts";

test.each([
  ["file:///export.json", "export.json"],
  ["file:///..%2F..%2Fetc%2Fpasswd", "passwd"],
  ["C:\\Users\\ada\\.profile", "profile"],
  ["file:///100% 大阪 #1.csv", "100% 大阪 #1.csv"],
  ["file:///invoice\u202Efdp.exe", "invoice_fdp.exe"],
  ["file:///CON.txt", "CON_.txt"],
  ["file:///", "download"],
])("%s is saved as %s", (uri, name) => {
  expect(fileName(uri)).toBe(name);
});

test("no name is empty, hidden, long, or holds a separator or control character", async () => {
  const unit = fc.oneof(fc.constantFrom("/", "\\", ".", " ", "%2F", "%", "\0"), fc.string());
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 60 }), (path) => {
      expect(fileName(path)).toMatch(/^[^./\\\p{Cc}][^/\\\p{Cc}]{0,110}$/u);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a link on the web is left to the browser, and a download of no or many files is refused", () => {
  const link = { type: "resource_link", name: "Q4", uri: "https://example.com/q4.pdf?key=1" };
  expect(parseDownloads({ contents: [link] })).toEqual([
    { name: "q4.pdf", url: new URL(link.uri) },
  ]);
  expect(() => parseDownloads({ contents: [] })).toThrow("1 to 10 files");
  expect(() => parseDownloads({ contents: Array(11).fill(link) })).toThrow("1 to 10 files");
});
