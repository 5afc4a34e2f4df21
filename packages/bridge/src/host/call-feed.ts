import type { CallToolResult, Notification } from "@modelcontextprotocol/client";

/** How far the call behind a view has come. */
export interface ToolRun {
  input: Record<string, unknown>;
  /** False while the model still writes the input, and if it never finished. */
  inputIsWhole: boolean;
  result?: CallToolResult | null;
  cancelledBecause?: string;
}

/** Turns successive states of a call into the notifications that a view has yet to hear. */
export class CallFeed {
  #partial: ToolRun["input"] | undefined;
  #stage: "input" | "outcome" | "over" = "input";

  *news({ input, inputIsWhole, result, cancelledBecause }: ToolRun): Iterable<Notification> {
    if (this.#stage === "input" && inputIsWhole) {
      this.#stage = "outcome";
      yield { method: "ui/notifications/tool-input", params: { arguments: input } };
    }
    if (this.#stage === "over") return;

    if (cancelledBecause !== undefined) {
      this.#stage = "over";
      yield { method: "ui/notifications/tool-cancelled", params: { reason: cancelledBecause } };
    } else if (this.#stage === "outcome" && result) {
      this.#stage = "over";
      yield { method: "ui/notifications/tool-result", params: result };
    } else if (this.#stage === "input" && input !== this.#partial && hasKeys(input)) {
      this.#partial = input;
      yield { method: "ui/notifications/tool-input-partial", params: { arguments: input } };
    }
  }
}

const hasKeys = (value: object): boolean => Object.keys(value).length > 0;
