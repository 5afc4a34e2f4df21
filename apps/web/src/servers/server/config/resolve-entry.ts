import { readFileSync, statSync } from "node:fs";
import { validateHeaderName, validateHeaderValue } from "node:http";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { DEFAULT_INHERITED_ENV_VARS } from "@modelcontextprotocol/client/stdio";
import type { z } from "zod";
import { entrySchema, serverName, serverUrl, type WrittenEntry } from "./entry-schema.ts";
import type { Entry, Env, HttpTarget, ServerConfig, StdioTarget } from "./server-config.ts";
import { Variables, workspaceOf } from "./variables.ts";

export interface Surroundings {
  env: Env;
  /** Where the file is. */
  folder: string;
  bundled: ServerConfig;
}

const INHERITED = [...DEFAULT_INHERITED_ENV_VARS, "LANG", "TMPDIR", "TZ"];

type Expand = (text: string) => string;

function parse<T>(schema: z.ZodType<T>, value: unknown, ...path: string[]): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const faults = error.issues.map((issue) => {
    const key = [...path, ...issue.path].join(".");
    return key ? `"${key}": ${issue.message}` : issue.message;
  });
  throw new Error(faults.join("; "));
}

function expandAll(record: Record<string, string | null | undefined>, expand: Expand) {
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, text]) => (text == null ? [] : [[key, expand(text)]])),
  );
}

function httpTarget(entry: WrittenEntry, url: string, expand: Expand): HttpTarget {
  const headers = expandAll(entry.headers, (text) => expand(text).trim());
  for (const [name, value] of Object.entries(headers)) {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  }
  const { CLIENT_ID: clientId, CLIENT_SECRET: clientSecret, scopes } = entry.auth ?? {};
  const written = entry.oauth ?? { clientId, clientSecret, scope: scopes?.join(" ") };
  const oauth: HttpTarget["oauth"] = expandAll(written, expand);
  const canProveItself = oauth.clientId && (oauth.clientSecret || oauth.privateKey);
  if (oauth.grant === "client_credentials" && !canProveItself) {
    throw new Error('"oauth": client_credentials needs clientId, and clientSecret or privateKey');
  }
  const type = entry.type === "sse" ? "sse" : "http";
  return { type, url: parse(serverUrl, expand(url), "url"), headers, oauth };
}

function stdioTarget(entry: WrittenEntry, { env, folder }: Surroundings, expand: Expand) {
  const path = (text: string): string => expand(text.trim()).replace(/^~(?=$|[\\/])/, homedir());
  const cwd = resolve(workspaceOf(folder), path(entry.cwd ?? "."));
  if (entry.cwd && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`"cwd": there is no folder ${entry.cwd}`);
  }
  const envFile = entry.envFile && readFileSync(resolve(workspaceOf(folder), path(entry.envFile)));
  const own = {
    ...(envFile && expandAll(parseEnv(new TextDecoder().decode(envFile)), String)),
    ...expandAll(entry.env, expand),
  };
  // Windows spells its names in any case.
  const inherited = Object.entries(env).filter(([name]) => INHERITED.includes(name.toUpperCase()));
  const target: StdioTarget = {
    type: "stdio",
    command: path(entry.command ?? ""),
    args: entry.args.map(expand),
    env: { ...expandAll(Object.fromEntries(inherited), String), ...own },
    cwd,
  };
  return { target, secrets: Object.values(own) };
}

function resolveOrThrow(name: string, written: unknown, around: Surroundings): Entry {
  parse(serverName, name);
  const entry = parse(entrySchema, written);
  if (entry.disabled) return { name, source: "file", state: "disabled" };

  const { url, command, type, strictCsp, timeoutSeconds } = entry;
  const { bundled } = around;
  if (!url && !command && name === bundled.name) {
    return { ...bundled, strictCsp, timeoutSeconds, trust: entry.trust ?? bundled.trust };
  }
  if (url && command && !type) throw new Error('has both "url" and "command"; remove one');
  if (!url && !command) throw new Error('needs "url" or "command"');

  const common = { name, source: "file", trust: !!entry.trust, strictCsp, timeoutSeconds } as const;
  const { expand, used } = new Variables(around.env, workspaceOf(around.folder));
  if (command && (type ?? "stdio") === "stdio") {
    const { target, secrets } = stdioTarget(entry, around, expand);
    return { ...common, target, secrets: [...secrets, ...used] };
  }
  if (!url || type === "stdio") {
    throw new Error(`"type" is ${type}, which needs "${url ? "command" : "url"}"`);
  }
  const target = httpTarget(entry, url, expand);
  return { ...common, target, secrets: [...Object.values(target.headers), ...used] };
}

/** Turns an entry as written into one that can be connected, or says why it cannot. */
export function resolveEntry(name: string, written: unknown, around: Surroundings): Entry {
  try {
    return resolveOrThrow(name, written, around);
  } catch (error) {
    return { name, source: "file", state: "invalid", error: (error as Error).message };
  }
}
