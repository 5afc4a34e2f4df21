import { readFileSync } from "node:fs";
import { StartError } from "./start-error.ts";

/** Only these, because other programs give their own meaning to names such as SSL_CERT_FILE. */
const SECRETS = [
  "CASEMENT_SECRET",
  "DATABASE_URL",
  "REDIS_URL",
  "MCP_TOKEN",
  "METRICS_TOKEN",
  "OPENAI_API_KEY",
  "OIDC_CLIENT_SECRET",
  "PROMETHEUS_TOKEN",
];

export type Environment = Record<string, string | undefined>;

/**
 * Lets each secret be given as `NAME_FILE`. A file is read only when its setting is, so that a
 * process never holds a secret that it has no use for.
 */
export function withSecretFiles(env: Environment): Environment {
  const result = { ...env };
  for (const name of SECRETS) {
    const path = env[`${name}_FILE`];
    if (!path) continue;
    const get = (): string => {
      if (env[name]) throw new StartError(`${name} and ${name}_FILE are both set. Keep one.`);
      return readSecret(`${name}_FILE`, path);
    };
    Object.defineProperty(result, name, { get, enumerable: true });
  }
  return result;
}

/** Errors leave the path out, in case the secret itself was put in its place. */
function readSecret(setting: string, path: string): string {
  let secret: string;
  try {
    secret = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)).trim();
  } catch (cause) {
    const reason = cause instanceof TypeError ? "not UTF-8" : (cause as NodeJS.ErrnoException).code;
    throw new StartError(`${setting} names a file that cannot be read (${reason}).`, { cause });
  }
  if (!secret) throw new StartError(`${setting} names an empty file.`);
  return secret;
}
