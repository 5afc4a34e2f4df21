import type { LanguageModelMiddleware } from "ai";

export const OPEN = "<think>";
export const CLOSE = "</think>";
const id = "think";
/** Of blank space before the first word. */
const MAX_HELD = 100;

/**
 * A server that has no parser for its model's reasoning leaves it at the start of the text, in
 * tags. The SDK's `extractReasoningMiddleware` would also swallow an answer that mentions the tag.
 */
export const thinkTags: LanguageModelMiddleware = {
  async wrapStream({ doStream }) {
    const { stream, ...rest } = await doStream();
    type Part = typeof stream extends ReadableStream<infer P> ? P : never;
    let place: "start" | "thinking" | "answer" = "start";
    /** Text that may turn out to be part of a tag. */
    let held = "";
    let thought = false;

    function* think(delta: string): Generator<Part> {
      // Told not to think, a model still writes the tags, around blank lines.
      if (!thought && !delta.trim()) return;
      if (!thought) yield { type: "reasoning-start", id };
      thought = true;
      yield { type: "reasoning-delta", id, delta };
    }

    function* sort(textId: string, isLast: boolean): Generator<Part> {
      if (place === "start") {
        const opening = held.trimStart();
        if (opening.startsWith(OPEN)) [place, held] = ["thinking", opening.slice(OPEN.length)];
        else if (OPEN.startsWith(opening) && held.length < MAX_HELD && !isLast) return;
      }
      if (place === "thinking") {
        const end = held.indexOf(CLOSE);
        if (end === -1 && !isLast) {
          yield* think(held.slice(0, -CLOSE.length));
          held = held.slice(-CLOSE.length);
          return;
        }
        yield* think(end === -1 ? held : held.slice(0, end));
        if (thought) yield { type: "reasoning-end", id };
        held = end === -1 ? "" : held.slice(end + CLOSE.length);
      }
      place = "answer";
      if (held) yield { type: "text-delta", id: textId, delta: held };
    }

    const sorter = new TransformStream<Part, Part>({
      transform(part, controller) {
        if (place === "answer" || (part.type !== "text-delta" && part.type !== "text-end")) {
          return controller.enqueue(part);
        }
        if (part.type === "text-delta") held += part.delta;
        for (const sorted of sort(part.id, part.type === "text-end")) controller.enqueue(sorted);
        if (part.type === "text-end") controller.enqueue(part);
      },
    });
    return { ...rest, stream: stream.pipeThrough(sorter) };
  },
};
