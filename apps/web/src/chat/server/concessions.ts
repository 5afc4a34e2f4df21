import type { ModelFailure } from "../../model/model-failure.ts";
import type { MessageMetadata } from "../../store/chat-message.ts";

const REFUSED_SCHEMA = /Invalid schema for function '([\w-]+)'/;
/** As OpenAI, vLLM, llama.cpp and Ollama word it, for a text-only model or a damaged file. */
const REFUSED_IMAGE = /image|multi-?modal|\bvision/i;
/** As Ollama, OpenRouter, vLLM and llama.cpp word it, for a model or server without tools. */
const REFUSED_TOOLS = /(not|that) support tool|--enable-auto-tool-choice|tools param requires/;

/** What a turn gives up once the model refuses it. Otherwise it would fail every later turn too. */
export class Concessions {
  /** The tools whose schemas are only described, by the model's names for them. */
  readonly looseTools = new Set<string>();
  refused: NonNullable<MessageMetadata["refused"]> = {};

  /** False if there is nothing more to give up for this failure. */
  makeFor({ cause, detail }: ModelFailure): boolean {
    if (cause !== "other") return false;
    const tool = REFUSED_SCHEMA.exec(detail)?.[1];
    if (tool) {
      if (this.looseTools.has(tool)) return false;
      this.looseTools.add(tool);
      return true;
    }
    // Tools come first, since the name of a model without them may well hold "vision".
    const kind = REFUSED_TOOLS.test(detail) ? "tools" : REFUSED_IMAGE.test(detail) && "images";
    if (!kind || this.refused[kind]) return false;
    this.refused = { ...this.refused, [kind]: detail };
    return true;
  }
}
