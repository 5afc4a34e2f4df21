import { readUIMessageStream } from "ai";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { catchUpChunks } from "./answer-chunks.ts";

const part = fc.oneof(
  fc.record({
    type: fc.constantFrom("text", "reasoning"),
    text: fc.string({ minLength: 1 }),
    state: fc.constant("done"),
  }),
  fc.record({ type: fc.constant("data-call"), data: fc.record({ id: fc.uuid() }) }),
  fc.constant({ type: "step-start" }),
);

/** The answer as it stood when `count` parts had begun and the last had `letters` letters. */
function earlier(parts, count, letters) {
  return parts
    .slice(0, count)
    .map((part, i) =>
      i === count - 1 && part.text
        ? { ...part, text: part.text.slice(0, letters), state: "streaming" }
        : part,
    );
}

test("catching up from any point rebuilds the answer exactly", async () => {
  const property = fc.asyncProperty(
    fc.array(part),
    fc.nat(12),
    fc.nat(12),
    async (parts, count, letters) => {
      const had = earlier(parts, count, letters);
      const chunks = [
        ...catchUpChunks([], { parts: had }),
        ...catchUpChunks(had, { parts, metadata: { outcome: "done" } }),
      ];
      const states = await Array.fromAsync(
        readUIMessageStream({ stream: ReadableStream.from(chunks) }),
      );
      expect(states.at(-1)).toMatchObject({ parts, metadata: { outcome: "done" } });
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 150 });
});
