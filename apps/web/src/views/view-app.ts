import type { ResolvedPolicy } from "@casement/bridge/policy";
import type { McpUiDisplayMode } from "@modelcontextprotocol/ext-apps";
import type { ViewState } from "../store/views.ts";

/** An app as one user's tab is to show it. */
export interface ViewApp extends ResolvedPolicy {
  /** Of the HTML. */
  hash: string;
  /** Left out when the tab has it. */
  html?: string;
  proxyUrl: string;
  /** For a browser that cannot reach `proxyUrl`. The two are equal where no subdomains exist. */
  sharedProxyUrl: string;
  prefersBorder: boolean;
  displayModes?: McpUiDisplayMode[];
  preferredDisplayMode?: McpUiDisplayMode;
  trusted: boolean;
  hasModel: boolean;
}

export interface OpenedView {
  app: ViewApp;
  state: ViewState;
  /** Whether the model is being told that this view could not be shown. */
  hasFailure: boolean;
}

export const DISPLAY_MODES: McpUiDisplayMode[] = ["inline", "fullscreen", "pip"];

export const FAILURE_CAUSES = [
  "missing",
  "mime-type",
  "too-large",
  "empty",
  "server",
  "sandbox",
  "script",
  "flood",
  "chat",
] as const;

export interface ViewFailure {
  cause: (typeof FAILURE_CAUSES)[number];
  /** An address, a MIME type or an error's text. It may be the app's own words. */
  detail: string;
}

export interface ContextChip {
  viewId: string;
  server: string;
  preview: string;
}
