import { expect, test } from "vitest";
import { matchLocale } from "./locale.ts";

test.each([
  ["ja-JP,en;q=0.8", "ja"],
  ["fr-CH, fr;q=0.9, JA;q=0.8, en;q=0.7", "ja"],
  ["en-GB,ja", "en"],
  ["jam,de", "en"],
  ["", "en"],
])("a browser that asks for %j gets %s", (header, locale) => {
  expect(matchLocale(header.split(","))).toBe(locale);
});
