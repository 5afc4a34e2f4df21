import type { InferUIMessageChunk } from "ai";
import type { ToolCall } from "../servers/tool-call.ts";
import type { ChatMessage } from "../store/chat-message.ts";

export type ChatChunk = InferUIMessageChunk<ChatMessage>;

export interface MessagePage {
  messages: ChatMessage[];
  calls: ToolCall[];
  hasOlder: boolean;
}

/** What happens within a turn. */
export type AnswerEvent =
  | { type: "chunk"; chunk: ChatChunk }
  | { type: "call"; call: ToolCall }
  | { type: "call-changed"; id: string; change: Partial<ToolCall> };

export interface TurnStarted {
  type: "started";
  answerId: string;
  /** The last message that stays. Any after it were edited or retried away. */
  after: string | null;
  /** The user's message, if there is one, then the empty answer. */
  messages: ChatMessage[];
}

/** A watching tab gets a snapshot first, and again whenever it may have missed something. */
export type ConversationEvent =
  ({ type: "snapshot" } & MessagePage) | TurnStarted | AnswerEvent | { type: "deleted" };

export function isBeingWritten(message: ChatMessage | undefined): boolean {
  return message?.role === "assistant" && !message.metadata?.outcome;
}
