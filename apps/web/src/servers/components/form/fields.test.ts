import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fieldsOf, readField } from "./fields.ts";

const field = (schema) => fieldsOf({ properties: { it: schema } })[0];

test.each([
  [{ type: "string" }, ["007"], "007"],
  [{ type: "string" }, [""], undefined],
  [{ type: ["integer", "null"] }, ["0"], 0],
  [{ anyOf: [{ type: "number" }, { type: "null" }], default: null }, ["1.5"], 1.5],
  [{ type: "boolean" }, [], undefined],
  [{ type: "boolean", default: true }, [], false],
  [{ enum: [1, 2] }, ["1"], 2],
  [{ oneOf: [{ const: "", title: "None" }] }, ["0"], ""],
  [{ type: "array", items: { anyOf: [{ const: "a" }, { const: "b" }] } }, ["0", "1"], ["a", "b"]],
  [{ type: "array", items: { type: "number" } }, ["[1]"], [1]],
  [
    { type: "string", format: "date-time" },
    ["2030-01-02T03:04"],
    new Date(2030, 0, 2, 3, 4).toJSON(),
  ],
])("a field for %j that holds %j gives %j", (schema, entries, value) => {
  expect(readField(field(schema), entries)).toEqual(value);
});

test("any schema at all gives a field whose labels are text", async () => {
  const keyword = fc.constantFrom("type", "title", "enum", "enumNames", "anyOf", "oneOf", "items");
  await fc.assert(
    fc.property(fc.oneof(fc.dictionary(keyword, fc.jsonValue()), fc.jsonValue()), (schema) => {
      const { title = "", options } = field(schema);
      for (const label of [title, ...options.map((it) => it.label)])
        expect(label).toBeTypeOf("string");
    }),
    { seed: 1 },
  );
});
