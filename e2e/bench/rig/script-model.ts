import { type Action, callTool, say } from "../../support/model-script.ts";
import type { ScriptedModel } from "../../support/scripted-model.ts";

export const TOPIC = { topic: "requests of the last hour" };

/** The model answers every message with `call`, and every result with one sentence. */
export function answerWith(
  model: ScriptedModel,
  call: Action[] = [callTool("show_small", TOPIC)],
): void {
  model.otherwise = ({ messages }) =>
    messages.at(-1)?.role === "tool" ? [say("Here it is.")] : call;
}
