import type { CallToolResult, Progress, Tool } from "@modelcontextprotocol/client";
import type { Elicitation, ElicitationAnswer } from "./question.ts";

/** Every user's long-lived connections. Failures are thrown as `LiveError`s. */
export interface Servers {
  /** Answers from memory. A server that is still connecting is awaited once, for a second. */
  catalog(userId: string): Promise<Catalog>;
  /** Waits for a server that is still connecting; throws if it is unknown, off or down. */
  connection(userId: string, server: string): Promise<Connection>;
  /** Whether the model's call of this tool must be approved first. */
  needsApproval(userId: string, tool: CatalogTool): Promise<boolean>;
  /** Records "Always allow", for this definition of the tool. */
  alwaysAllow(userId: string, tool: CatalogTool): Promise<void>;
}

/** The same object until something in it changes. Tools that are switched off are left out. */
export interface Catalog {
  tools: CatalogTool[];
  instructions: { server: string; text: string }[];
}

export interface CatalogTool {
  server: string;
  definition: Tool;
  /** Unique, at most 64 characters of `[\w-]`, and stable; the tool's own name where it can be. */
  modelName: string;
  forModel: boolean;
  forApp: boolean;
  resourceUri: string | null;
  /** Whether the user may open it from the list of apps. */
  openable: boolean;
  /** Says what is wrong with these arguments, if anything is. */
  faultIn(input: unknown): string | undefined;
}

export interface CallOptions {
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** `signal` aborts when the server no longer waits for the answer. */
  onElicit?: (request: Elicitation, signal: AbortSignal) => Promise<ElicitationAnswer>;
}

export type ListKind = "tools" | "resources" | "prompts";

export type PassedMethod =
  "resources/read" | "resources/list" | "resources/templates/list" | "prompts/list";

export interface Connection {
  readonly trusted: boolean;
  readonly strictCsp: boolean;
  readonly tools: ReadonlyMap<string, CatalogTool>;
  callTool(
    params: { name: string; arguments?: Record<string, unknown>; _meta?: Record<string, unknown> },
    options: CallOptions,
  ): Promise<CallToolResult>;
  /** Passes one request through, uncached, and returns its result whole. */
  request(
    method: PassedMethod,
    params: Record<string, unknown>,
    options: CallOptions,
  ): Promise<Record<string, unknown>>;
  /** The app's HTML as last read, which may be out of date. */
  cachedApp(uri: string): AppResource | undefined;
  /** The app's HTML from a read that began at or after `since`, joining one if there is one. */
  readApp(uri: string, since: number): Promise<AppResource>;
  /** Lasts across reconnections, until `signal` aborts. */
  onListChanged(listener: (kind: ListKind) => void, signal: AbortSignal): void;
}

export interface AppResource {
  html: string;
  /** Of `html`. */
  hash: string;
  /** `_meta.ui` of the content or, failing that, of the listing. Untrusted and unparsed. */
  ui: unknown;
}

/** In the `data` of the `LiveError` that `readApp` throws for a resource it cannot use. */
export interface AppResourceFault {
  fault: "missing" | "mime-type" | "too-large" | "empty";
  mimeType?: string;
}
