import type { ServerSummary } from "../../overview.ts";
import type { OAuthOptions } from "./entry-schema.ts";

export interface HttpTarget {
  type: "http" | "sse";
  url: string;
  headers: Record<string, string>;
  oauth: OAuthOptions;
}

export interface StdioTarget {
  type: "stdio";
  command: string;
  args: string[];
  /** The child's whole environment. */
  env: Record<string, string>;
  cwd: string;
}

export type Target = HttpTarget | StdioTarget;

interface Named {
  name: string;
  source: ServerSummary["source"];
}

export interface ServerConfig extends Named {
  target: Target;
  trust: boolean;
  strictCsp: boolean;
  timeoutSeconds: number;
  /** Values that must not show in an error message. */
  secrets: string[];
}

/** An entry that is listed but never connected. */
export interface UnusedConfig extends Named {
  state: "disabled" | "invalid";
  error?: string;
}

export type Entry = ServerConfig | UnusedConfig;

export type Env = Readonly<Record<string, string | undefined>>;
