import type { CallToolResult, Tool } from "@modelcontextprotocol/client";
import type { FilePart, TextPart } from "ai";

/** What the model is to know of one view, besides its call's result. */
export interface ViewBriefing {
  viewId: string;
  server: string;
  /** The view's last model context, worded as data from an app. Joins the latest user message. */
  context?: (TextPart | FilePart)[];
  /** Says that the user saw no view, and why. Joins the call's result. */
  failure?: string;
  /** The tools that the view offers while it is live in some tab. */
  offer?: {
    tools: Tool[];
    call(
      name: string,
      input: Record<string, unknown>,
      signal: AbortSignal,
    ): Promise<CallToolResult>;
  };
}

/** Oldest view first. Read before every step of a turn. */
export type BriefViews = (userId: string, conversationId: string) => Promise<ViewBriefing[]>;
