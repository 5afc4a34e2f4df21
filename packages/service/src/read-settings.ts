import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { z } from "zod";
import { type Environment, withSecretFiles } from "./secret-files.ts";
import { StartError } from "./start-error.ts";

export const httpUrl = z.url({
  protocol: /^https?$/,
  error: "must be an address that starts with http:// or https://",
});

/** Adds the variables of `.env` in the working folder. Real variables win; empty ones are unset. */
export function withEnvFile(env: Environment, file = ".env"): Record<string, string> {
  const fromFile = existsSync(file) ? parseEnv(new TextDecoder().decode(readFileSync(file))) : {};
  const entries = [...Object.entries(fromFile), ...Object.entries(env)];
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => !!entry[1]));
}

/** Errors name the variable but never repeat its value, which may be a secret. */
export function readSettings<Schema extends z.ZodType>(
  schema: Schema,
  env: Environment,
): z.output<Schema> {
  const parsed = schema.safeParse(withSecretFiles(env));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join(".")} ${message}`);
  throw new StartError(`${faults.join("; ").trim()}.`);
}
