import type { Tool } from "@modelcontextprotocol/client";
import { cutForModel } from "./tell-result.ts";
import { isTooDeep } from "./too-deep.ts";

type Schema = Record<string, unknown>;

export interface Declaration {
  description: string | undefined;
  schema: Schema;
}

const ONE_SCHEMA = "items additionalItems additionalProperties contains not if then else".split(
  " ",
);
const SCHEMA_LISTS = ["allOf", "anyOf", "oneOf", "prefixItems"];
const SCHEMA_MAPS = ["properties", "patternProperties", "definitions", "$defs"];
/** The provider throws on some uses of these. */
const NEVER_SENT = ["propertyNames", "dependencies"];
/** OpenAI refuses these at the top level. */
const NOT_AT_ROOT = ["allOf", "anyOf", "oneOf", "not", "enum", "const"];
const MAX_DESCRIBED_LENGTH = 20_000;

const isSchema = (value: unknown): value is Schema =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const subschema = (value: unknown): Schema | boolean =>
  typeof value === "boolean" ? value : acceptable(isSchema(value) ? value : {});

function acceptableValue(keyword: string, value: unknown): unknown {
  if (NEVER_SENT.includes(keyword)) return undefined;
  if (keyword === "items" && Array.isArray(value) && value.length > 0) {
    return { anyOf: value.map(subschema) };
  }
  if (ONE_SCHEMA.includes(keyword)) return subschema(value);
  if (SCHEMA_LISTS.includes(keyword))
    return Array.isArray(value) ? value.map(subschema) : undefined;
  if (!SCHEMA_MAPS.includes(keyword)) return value;
  const entries = isSchema(value) ? Object.entries(value) : [];
  return Object.fromEntries(entries.map(([name, one]) => [name, subschema(one)]));
}

function acceptable(schema: Schema): Schema {
  const entries = Object.entries(schema).map(([key, value]) => [key, acceptableValue(key, value)]);
  const result = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  if ([schema.type].flat().includes("array")) result.items ??= {};
  return result;
}

/** Declares `schema`, and puts the real one where no model's server checks it. */
function described({ description, title, inputSchema }: Tool, schema: Schema): Declaration {
  const json = isTooDeep(inputSchema) ? "(too deeply nested to show)" : JSON.stringify(inputSchema);
  const note = `Its arguments follow this JSON Schema: ${cutForModel(json, MAX_DESCRIBED_LENGTH)}`;
  return { description: `${description ?? title ?? ""}\n\n${note}`.trim(), schema };
}

/** For a tool whose schema the model's server has refused. */
export const declareLoosely = (tool: Tool): Declaration =>
  described(tool, { type: "object", properties: {}, additionalProperties: true });

function declare(tool: Tool): Declaration {
  if (isTooDeep(tool.inputSchema)) return declareLoosely(tool);
  // OpenAI refuses an object schema without `properties`, which MCP allows.
  const schema = acceptable({ properties: {}, ...tool.inputSchema });
  if (!NOT_AT_ROOT.some((keyword) => keyword in schema)) {
    return { description: tool.description ?? tool.title, schema };
  }
  const branches = [schema.allOf, schema.anyOf, schema.oneOf, schema].flat().filter(isSchema);
  const properties = Object.fromEntries(
    branches.flatMap((branch) => Object.entries(branch.properties ?? {})),
  );
  for (const keyword of NOT_AT_ROOT) delete schema[keyword];
  return described(tool, { ...schema, properties });
}

const declared = new WeakMap<Tool, Declaration>();

/**
 * A tool as the model is shown it. One schema that is refused fails the whole request, so this one
 * may allow more than the real one, against which the arguments are still checked.
 */
export function declareTool(tool: Tool): Declaration {
  const declaration = declared.get(tool) ?? declare(tool);
  declared.set(tool, declaration);
  return declaration;
}
