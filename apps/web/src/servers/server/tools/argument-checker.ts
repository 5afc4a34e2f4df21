import { createContext, Script } from "node:vm";
import type { Tool } from "@modelcontextprotocol/client";
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";

const MAX_FAULTS = 10;
const TIME_LIMIT_MS = 500;

const context = createContext({ work: undefined });
const runWork = new Script("work()");

/** A schema is a server's own text, and a pattern in it could otherwise stall the host. */
function withinTimeLimit<T>(work: () => T): T {
  context.work = work;
  try {
    return runWork.runInContext(context, { timeout: TIME_LIMIT_MS });
  } finally {
    context.work = undefined;
  }
}

function compile({ $schema, $async: _, ...schema }: Tool["inputSchema"]): ValidateFunction {
  const Dialect = /draft-0\d/.test(String($schema)) ? Ajv : Ajv2020;
  // An instance for each tool, because an instance remembers every schema and every $id.
  return new Dialect({
    allErrors: true,
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    logger: false,
  }).compile(schema);
}

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail = params.additionalProperty ?? params.allowedValues ?? params.allowedValue;
  const subject = instancePath ? `"${instancePath.slice(1)}"` : "The arguments";
  return `${subject} ${message}${detail === undefined ? "" : `: ${JSON.stringify(detail)}`}.`;
}

/** Compiles on first use. Where a schema cannot be applied, the server is left to judge. */
export function argumentChecker(
  schema: Tool["inputSchema"],
): (input: unknown) => string | undefined {
  let validate: ValidateFunction | "unusable" | undefined;
  return (input) => {
    if (typeof input !== "object" || input === null || Array.isArray(input)) {
      return "The arguments must be an object.";
    }
    try {
      return withinTimeLimit(() => {
        validate ??= compile(schema);
        if (validate === "unusable" || validate(input)) return undefined;
        return validate.errors?.slice(0, MAX_FAULTS).map(describe).join(" ");
      });
    } catch {
      validate = "unusable";
      return undefined;
    }
  };
}
