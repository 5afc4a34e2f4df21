import type { Prompt, Tool } from "@modelcontextprotocol/client";

export type ServerState =
  | "connecting"
  | "ready"
  /** Closed for lack of use. The next call connects again. */
  | "idle"
  | "down"
  | "sign-in"
  /** Switched off by this user. */
  | "off"
  /** Switched off in mcp.json. */
  | "disabled"
  /** Its entry in mcp.json has a fault. */
  | "invalid";

export type Entrypoint = "global" | "thread";

export interface AppSummary {
  name: string;
  title: string;
  description: string;
  entrypoints: Entrypoint[];
  /** Absent for an app that declares entrypoints, which is opened without arguments. */
  inputSchema?: Tool["inputSchema"];
}

export interface ToolSummary {
  name: string;
  title: string;
  description: string;
  isApp: boolean;
  forModel: boolean;
  readOnly: boolean;
  on: boolean;
  alwaysAllowed: boolean;
}

export interface ServerSummary {
  name: string;
  source: "bundled" | "file" | "command" | "browser";
  state: ServerState;
  /** The last thing that went wrong, which may be over. */
  error?: string;
  trusted: boolean;
  /** The host that it is on, or the program that it is. */
  address?: string;
  protocol?: string;
  /** Absent unless the server uses OAuth. `more` is signed in, with too few permissions. */
  account?: "in" | "out" | "more";
  apps: AppSummary[];
  prompts: Prompt[];
  /** Only for a tab that asked for details, like `faults`. */
  tools?: ToolSummary[];
  /** What is wrong with the tools that the server defined badly. */
  faults?: string[];
}

/** The servers as one user's tabs see them. It holds no header, variable or token. */
export interface Overview {
  servers: ServerSummary[];
  /** Why mcp.json as a whole cannot be read. Its last readable version stays in use. */
  configFault?: string;
  canEdit: boolean;
}
