import type { CallToolResult, Tool } from "@modelcontextprotocol/client";

export interface Cancellation {
  cause: "stopped" | "denied" | "invalid" | "failed" | "interrupted";
  message: string;
}

/** One call of a tool in a conversation. If it has a view, the view has the same id. */
export interface StoredCall {
  id: string;
  conversationId: string;
  messageId: string;
  server: string;
  /** The tool as its server defined it at the time of the call. */
  tool: Tool;
  /** The name under which the model knows the tool, or null if the model may not know of it. */
  modelName: string | null;
  resourceUri: string | null;
  /** False while the call needs an approval that it lacks: no view may open for it. */
  released: boolean;
  /** `done` has a result, an `isError` one included. `cancelled` has a cancellation. */
  state: "streaming" | "approval" | "running" | "done" | "cancelled";
  /** Partial while the state is `streaming`. */
  input: Record<string, unknown>;
  /** Lists leave a large result out; `ToolCalls.result` has it. */
  result: CallToolResult | null;
  cancellation: Cancellation | null;
  createdAt: number;
}
