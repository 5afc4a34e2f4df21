import type { ModelFailure } from "../../model/model-failure.ts";

const REFUSED_SCHEMA = /Invalid schema for function '([\w-]+)'/;
/** As OpenAI, vLLM, llama.cpp and Ollama word it, for a text-only model or a damaged file. */
const REFUSED_IMAGE = /image|multi-?modal|\bvision/i;

/** What a turn gives up once the model refuses it. Otherwise it would fail every later turn too. */
export class Concessions {
  /** The tools whose schemas are only described, by the model's names for them. */
  readonly looseTools = new Set<string>();
  withoutImages = false;

  /** False if there is nothing more to give up for this failure. */
  makeFor({ detail }: ModelFailure): boolean {
    const tool = REFUSED_SCHEMA.exec(detail)?.[1];
    if (tool) {
      if (this.looseTools.has(tool)) return false;
      this.looseTools.add(tool);
      return true;
    }
    if (this.withoutImages || !REFUSED_IMAGE.test(detail)) return false;
    this.withoutImages = true;
    return true;
  }
}
