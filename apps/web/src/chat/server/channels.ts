import type { Channel } from "../../live/bus.ts";
import type { ToolCall } from "../../servers/tool-call.ts";
import type { ChatMessage } from "../../store/chat-message.ts";
import type { AnswerEvent, TurnStarted } from "../conversation-event.ts";

/** Numbered from 1 within an answer, so that a watcher notices a gap. */
export type NumberedEvent = AnswerEvent & { answerId: string; seq: number };

export type Broadcast = TurnStarted | NumberedEvent | { type: "deleted" } | { type: "recovered" };

/** An answer being written, as of its event `seq`. */
export interface Glimpse {
  seq: number;
  answer: ChatMessage;
  openCalls: ToolCall[];
}

export type TurnCommand =
  | { type: "stop" }
  | { type: "abandon" }
  | { type: "glimpse"; answerId: string; replyTo: Channel<Glimpse> };

export const broadcasts = (userId: string, conversationId: string): Channel<Broadcast> =>
  `${userId}/conversation/${conversationId}`;

/** Heard by the process that runs the conversation's turn. */
export const turnCommands = (userId: string, conversationId: string): Channel<TurnCommand> =>
  `${userId}/turn/${conversationId}`;

/** Carries the id of a conversation that was created, used, renamed or deleted. */
export const listChanges = (userId: string): Channel<string> => `${userId}/conversations`;

/** Carries the id of a user all of whose turns must stop, waiting ones included. */
export const STOP_TURNS: Channel<string> = "stop-turns";
