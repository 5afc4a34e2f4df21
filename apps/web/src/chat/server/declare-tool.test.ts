import { expect, test } from "vitest";
import { declareTool } from "./declare-tool.ts";

const declare = (schema) =>
  declareTool({ name: "t", description: "Does it.", inputSchema: { type: "object", ...schema } });

test("an ordinary schema is declared as it is, even with fields named like keywords", () => {
  const schema = {
    type: "object",
    properties: { items: { type: "string" }, dependencies: { default: { type: "array" } } },
    required: ["items"],
    additionalProperties: false,
  };
  expect(declare(schema)).toEqual({ description: "Does it.", schema });
});

test("every array gets the single `items` schema that OpenAI demands", () => {
  const { schema } = declare({
    properties: {
      bare: { anyOf: [{ type: ["array", "null"] }] },
      pair: { type: "array", items: [{ type: "number" }, { type: "array" }] },
    },
  });
  expect(schema.properties).toEqual({
    bare: { anyOf: [{ type: ["array", "null"], items: {} }] },
    pair: { type: "array", items: { anyOf: [{ type: "number" }, { type: "array", items: {} }] } },
  });
});

test("alternatives at the top level become one object, and the description keeps them", () => {
  const oneOf = [{ properties: { id: { type: "number" } } }, { properties: { url: {} } }];
  const { description, schema } = declare({ oneOf });
  expect(schema).toEqual({ type: "object", properties: { id: { type: "number" }, url: {} } });
  expect(description).toContain(JSON.stringify(oneOf));
});
