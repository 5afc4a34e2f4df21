import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tool } from "../testing/fixture-server.ts";
import { argumentChecker } from "./argument-checker.ts";
import { fingerprint } from "./fingerprint.ts";
import { canGoBare, qualifiedName } from "./model-name.ts";
import { readTools } from "./read-tools.ts";

const resourceUri = "ui://app";
const read = (_meta) => readTools("s", [tool("t", { _meta })]);

test.each([
  [undefined, { forModel: true, forApp: true, resourceUri: null, openable: false }],
  [{ "ui/resourceUri": resourceUri }, { resourceUri, openable: true, entrypoints: null }],
  [
    { ui: { resourceUri, visibility: ["app"] } },
    { forModel: false, forApp: true, openable: false },
  ],
  [{ ui: { visibility: [] } }, { forModel: false, forApp: false }],
  [{ ui: { resourceUri: "https://example.com" } }, { resourceUri: null, forModel: true }],
  [
    { ui: { resourceUri, visibility: ["app"], entrypoints: [7, { type: "thread" }] } },
    { openable: true, entrypoints: ["thread"] },
  ],
  [{ ui: { resourceUri, entrypoints: [{ type: "file" }] } }, { openable: false }],
])("a tool with the _meta %j is %j", (meta, expected) => {
  expect(read(meta).tools).toMatchObject([expected]);
});

test("a tool whose visibility is unclear is left out, not guessed at", () => {
  expect(read({ ui: { visibility: "app" } })).toEqual({
    tools: [],
    faults: [expect.stringContaining("visibility")],
  });
});

test("whatever else a server lists, a good tool survives", async () => {
  const junk = fc.oneof(
    fc.jsonValue(),
    fc.jsonValue().map((ui) => tool("x", { _meta: { ui } })),
  );
  await fc.assert(
    fc.property(fc.array(junk), (items) => {
      expect(readTools("s", [...items, tool("good")]).tools.at(-1).definition.name).toBe("good");
    }),
    { seed: 1 },
  );
});

test("a qualified name is one that models accept, and no other tool's", async () => {
  const name = fc.string({ unit: "grapheme", minLength: 1, maxLength: 80 });
  await fc.assert(
    fc.property(name, name, name, (a, b, c) => {
      const qualified = qualifiedName(a, b + c);
      expect(qualified).toMatch(/^[\w-]{1,64}$/);
      expect(qualified).not.toBe(qualifiedName(a + b, c));
      expect(canGoBare(qualified)).toBe(false);
    }),
    { seed: 1 },
  );
});

test("a fingerprint follows the definition and the address, but not the order of keys", () => {
  const at = (url) => ({ type: "http", url });
  const print = fingerprint(at("a"), { name: "t", description: "d" });
  expect(fingerprint(at("a"), { description: "d", name: "t" })).toBe(print);
  expect(fingerprint(at("b"), { name: "t", description: "d" })).not.toBe(print);
});

test.each([undefined, "http://json-schema.org/draft-07/schema#"])(
  "every fault in the arguments is named, in the dialect %s",
  ($schema) => {
    const faultIn = argumentChecker({
      $schema,
      type: "object",
      properties: { city: { type: "string" }, unit: { enum: ["C", "F"] } },
      required: ["city"],
      additionalProperties: false,
    });
    expect(faultIn({ city: "Oslo" })).toBeUndefined();
    expect(faultIn([])).toBe("The arguments must be an object.");
    expect(faultIn({ town: "Oslo", unit: "K" })).toMatch(/'city'.*"town".*"unit".*\["C","F"\]/);
  },
);

test("a schema that is broken, or would run for ever, is left to its server", () => {
  const check = (text, input) =>
    argumentChecker({ type: "object", properties: { text } })({ text: input });
  expect(check({ $ref: "#/nowhere" }, 1)).toBeUndefined();
  expect(check({ pattern: "^(a+)+$" }, `${"a".repeat(50)}!`)).toBeUndefined();
});
