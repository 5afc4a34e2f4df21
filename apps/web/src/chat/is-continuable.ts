import { type ChatMessage, callIdsOf } from "../store/chat-message.ts";

/**
 * Whether Retry keeps this answer and goes on from it. Replacing an answer that broke off after
 * calling tools would lose their results and run them a second time.
 */
export function isContinuable(answer: ChatMessage): boolean {
  return answer.metadata?.outcome !== "done" && callIdsOf([answer]).length > 0;
}
