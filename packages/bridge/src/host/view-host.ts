import type {
  ContentBlock,
  CreateMessageRequest,
  CreateMessageResult,
  CreateMessageResultWithTools,
  JSONRPCMessage,
  LoggingMessageNotification,
  Progress,
  Result,
} from "@modelcontextprotocol/client";
import type {
  McpUiAppCapabilities,
  McpUiDisplayMode,
  McpUiUpdateModelContextRequest,
} from "@modelcontextprotocol/ext-apps";
import type { SandboxReport } from "../policy/sandbox-report.ts";
import type { Download } from "./downloads.ts";

export const RELAYED_METHODS = [
  "tools/call",
  "tools/list",
  "resources/read",
  "resources/list",
  "resources/templates/list",
  "prompts/list",
] as const;
export type RelayedMethod = (typeof RELAYED_METHODS)[number];

export interface RelayOptions {
  signal: AbortSignal;
  /** Absent when the view did not ask for progress. */
  onProgress?: (progress: Progress) => void;
}

export type ViewEvent =
  | SandboxReport
  | { kind: "initialized"; capabilities: McpUiAppCapabilities }
  | { kind: "resized"; height: number }
  | ({ kind: "log" } & LoggingMessageNotification["params"])
  | { kind: "tools-changed" | "teardown-requested" | "flooded" };

/** What a chat does for a view. Where the user is asked, `false` means that they declined. */
export interface ViewHost {
  relay(method: RelayedMethod, params: unknown, options: RelayOptions): Promise<Result>;
  sendMessage(content: ContentBlock[], signal: AbortSignal): Promise<boolean>;
  openLink(url: URL, signal: AbortSignal): Promise<boolean>;
  download(files: Download[], signal: AbortSignal): Promise<boolean>;
  sample(
    params: CreateMessageRequest["params"],
    signal: AbortSignal,
  ): Promise<CreateMessageResult | CreateMessageResultWithTools | false>;
  updateContext(context: McpUiUpdateModelContextRequest["params"]): Promise<void>;
  saveState(state: Record<string, unknown> | null): Promise<void>;
  /** Returns the mode that the view is in afterwards. */
  requestDisplayMode(mode: McpUiDisplayMode): McpUiDisplayMode;
  onEvent(event: ViewEvent): void;
  onTraffic(from: "host" | "view", message: JSONRPCMessage): void;
}
