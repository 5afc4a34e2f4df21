import type { UIMessage } from "ai";

export type Outcome = "done" | "stopped" | "interrupted" | "failed" | "step-limit" | "length-limit";

export type ModelFailureCause =
  "key-refused" | "unreachable" | "unknown-model" | "rate-limited" | "too-long" | "other";

export interface MessageMetadata {
  /** On a user message that a view sent: the server behind that view. */
  fromApp?: string;
  /** On an answer that is one app, which the user opened with no model involved. */
  opened?: true;
  model?: string;
  usage?: { inputTokens: number; outputTokens: number };
  /** How an answer ended. Absent while it is being written. */
  outcome?: Outcome;
  failure?: { cause: ModelFailureCause; detail: string };
  /** How many of the earliest messages did not fit into the model's context. */
  omitted?: number;
  /** What the model's server refused, and the answer did without: its words for each. */
  refused?: { tools?: string; images?: string };
}

/**
 * Parts are text, reasoning, file (a data URL), step-start and data-call. A data-call part only
 * points to its ToolCall, so a large result is never copied along with the text around it.
 */
export type ChatMessage = UIMessage<
  MessageMetadata,
  { call: { id: string } },
  Record<never, never>
>;
export type ChatPart = ChatMessage["parts"][number];

export function callIdsOf(messages: ChatMessage[]): string[] {
  return messages.flatMap(({ parts }) =>
    parts.flatMap((part) => (part.type === "data-call" ? [part.data.id] : [])),
  );
}

export function textOf({ parts }: Pick<ChatMessage, "parts">): string {
  return parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n\n");
}
