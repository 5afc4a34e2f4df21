import type { Progress } from "@modelcontextprotocol/client";
import type { StoredCall } from "../store/stored-call.ts";
import type { Question } from "./question.ts";

/** A call as tabs see it: what is stored, and what only lasts while it runs. */
export interface ToolCall extends StoredCall {
  progress?: Progress;
  questions?: Question[];
}

/** A call that awaits or was denied approval has none, whatever its tool. */
export const hasView = ({ resourceUri, released }: ToolCall): boolean =>
  resourceUri !== null && released;

/** The calls of the open conversation, outside React so that a view hears of a result at once. */
export interface CallSource {
  /** A new object after every change. */
  get(id: string): ToolCall | undefined;
  subscribe(id: string, listener: () => void): () => void;
  /** Fetches a large result that a `done` call came without. It arrives as a change. */
  loadResult(id: string): Promise<void>;
}
