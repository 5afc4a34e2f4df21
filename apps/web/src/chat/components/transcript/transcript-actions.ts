import { createContext, use } from "react";
import type { CallSource } from "../../../servers/tool-call.ts";
import type { ChatMessage } from "../../../store/chat-message.ts";

/** It keeps its identity while an answer streams, so that no earlier message is redrawn. */
export interface TranscriptActions {
  calls: CallSource;
  /** Editing and retrying need one. */
  hasModel: boolean;
  /** Rejects, so that the editor can stay open. */
  resend(message: ChatMessage, text: string): Promise<void>;
  retry(): void;
}

export const TranscriptActionsContext = createContext<TranscriptActions | undefined>(undefined);

export function useTranscriptActions(): TranscriptActions {
  const actions = use(TranscriptActionsContext);
  if (!actions) throw new Error("A message was drawn outside a transcript.");
  return actions;
}
