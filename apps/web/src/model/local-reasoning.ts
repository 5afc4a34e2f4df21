import type { LanguageModelMiddleware } from "ai";

interface ChatCompletionChunk {
  choices?: { delta?: { reasoning_content?: unknown; reasoning?: unknown } }[];
}

const id = "reasoning";

/**
 * Servers such as vLLM, llama.cpp and Ollama stream reasoning in a field that OpenAI's Chat
 * Completions lacks, and that the provider therefore drops. This reads it from the raw chunks.
 */
export const localReasoning: LanguageModelMiddleware = {
  transformParams: async ({ params }) => ({ ...params, includeRawChunks: true }),
  async wrapStream({ doStream }) {
    const { stream, ...rest } = await doStream();
    let open = false;
    const withReasoning = stream.pipeThrough<
      typeof stream extends ReadableStream<infer P> ? P : never
    >(
      new TransformStream({
        transform(part, controller) {
          if (part.type !== "raw") {
            if (open) controller.enqueue({ type: "reasoning-end", id });
            open = false;
            return controller.enqueue(part);
          }
          const fields = (part.rawValue as ChatCompletionChunk | undefined)?.choices?.[0]?.delta;
          const delta = fields?.reasoning_content ?? fields?.reasoning;
          if (typeof delta !== "string" || !delta) return;
          if (!open) controller.enqueue({ type: "reasoning-start", id });
          open = true;
          controller.enqueue({ type: "reasoning-delta", id, delta });
        },
      }),
    );
    return { ...rest, stream: withReasoning };
  },
};
