import type { Download } from "@casement/bridge/host";
import type { CspField } from "@casement/bridge/policy";
import type { ContentBlock, CreateMessageRequest } from "@modelcontextprotocol/client";
import type { McpUiDisplayMode, McpUiTheme } from "@modelcontextprotocol/ext-apps";
import type { Question } from "../../servers/question.ts";
import type { ViewApp, ViewFailure } from "../view-app.ts";

/** The dock is the user's alone. To the view it is an inline frame of fixed height. */
export type Placement = McpUiDisplayMode | "dock";

export type Wish =
  | { kind: "message"; content: ContentBlock[]; isRepeated: boolean }
  | { kind: "link"; url: URL }
  | { kind: "download"; files: Download[] }
  | { kind: "sampling"; request: CreateMessageRequest["params"] };

/** Something that a view has asked for, and that waits for the user. */
export interface Prompt {
  id: number;
  wish: Wish;
  answer(allowed: boolean): void;
}

export interface Blocked {
  address: string;
  directive: string;
  /** The `_meta.ui.csp` field that would allow it, if any can. */
  field?: CspField;
}

/** The inspector's switches. */
export interface Overrides {
  theme?: McpUiTheme;
  locale?: string;
  width?: number;
}

/** All that React draws of a view. Messages to and from the view never pass through here. */
export interface ViewStatus {
  /** `asleep` ends when the view nears the viewport, and `closed` when the user reopens it. */
  phase: "asleep" | "loading" | "shown" | "closed";
  app?: ViewApp;
  /** The modes that the view has declared, if it has. */
  displayModes?: McpUiDisplayMode[];
  placement: Placement;
  initialized: boolean;
  /** Whether the view runs without an origin of its own. */
  sharesOrigin: boolean;
  failure?: ViewFailure;
  blocked: Blocked[];
  errorCount: number;
  prompts: Prompt[];
  questions: Question[];
  inspecting: boolean;
  overrides: Overrides;
}

export const UNSTARTED = {
  initialized: false,
  failure: undefined,
  blocked: [],
  errorCount: 0,
} satisfies Partial<ViewStatus>;
