import { type Action, callTool, say } from "../../support/model-script.ts";
import type { ScriptedModel } from "../../support/scripted-model.ts";

export const TOPIC = { topic: "requests of the last hour" };
export const CLOSING = "Here it is.";

/** The model answers every message with `call`, and every result with `closing`. */
export function answerWith(
  model: ScriptedModel,
  call: Action[] = [callTool("show_small", TOPIC)],
  closing: Action[] = [say(CLOSING)],
): void {
  model.otherwise = ({ messages }) => (messages.at(-1)?.role === "tool" ? closing : call);
}
