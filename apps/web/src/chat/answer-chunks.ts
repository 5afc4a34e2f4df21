import type { ChatMessage, ChatPart } from "../store/chat-message.ts";
import type { ChatChunk } from "./conversation-event.ts";

/**
 * The chunks that bring one part of an answer from `had` to `part`. Answers only grow, and a
 * part's index serves as its id, so the same chunks stream it live and catch a tab up.
 */
export function partChunks(index: number, had: ChatPart | undefined, part: ChatPart): ChatChunk[] {
  if (part.type === "step-start") return had ? [] : [{ type: "start-step" }];
  if (part.type === "data-call") return had ? [] : [part];
  if (part.type !== "text" && part.type !== "reasoning") return [];

  const id = String(index);
  const before = had?.type === part.type ? (had as typeof part) : undefined;
  if (before?.state === "done") return [];
  const delta = part.text.slice(before?.text.length);
  const chunks: ChatChunk[] = [];
  if (!before) chunks.push({ type: `${part.type}-start`, id });
  if (delta) chunks.push({ type: `${part.type}-delta`, id, delta });
  if (part.state === "done") chunks.push({ type: `${part.type}-end`, id });
  return chunks;
}

export function catchUpChunks(had: ChatPart[], answer: ChatMessage): ChatChunk[] {
  const type = answer.metadata?.outcome ? "finish" : "message-metadata";
  return [
    ...answer.parts.flatMap((part, index) => partChunks(index, had[index], part)),
    { type, messageMetadata: answer.metadata ?? {} },
  ];
}
