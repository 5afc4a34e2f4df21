import { createParser } from "eventsource-parser";
import { CLOSE, OPEN } from "./think-tags.ts";

interface Delta {
  content?: string | null;
  tool_calls?: unknown[] | null;
  reasoning_content?: unknown;
  reasoning?: unknown;
}

function createRewriter(): (data: string) => string {
  let place: "start" | "thinking" | "answer" = "start";
  return (data) => {
    if (place === "answer" || !data.startsWith("{")) return data;
    const chunk: { choices?: { delta?: Delta }[] } = JSON.parse(data);
    const delta = chunk.choices?.[0]?.delta;
    if (!delta) return data;

    const thought = delta.reasoning_content ?? delta.reasoning;
    let tagged = "";
    if (typeof thought === "string" && thought) {
      tagged = (place === "start" ? OPEN : "") + thought.replaceAll(CLOSE, "");
      place = "thinking";
    }
    if (delta.content || delta.tool_calls?.length) {
      if (place === "thinking") tagged += CLOSE;
      place = "answer";
    }
    if (!tagged) return data;
    delta.content = tagged + (delta.content ?? "");
    return JSON.stringify(chunk);
  };
}

/**
 * Servers such as vLLM, llama.cpp and Ollama stream reasoning in a field that OpenAI's Chat
 * Completions lacks. The provider drops it, and shows no sign of life until the answer begins,
 * so it is moved into the text, for `thinkTags` to take out again.
 */
export function reasoningAsTags(response: Response): Response {
  if (!response.ok || !response.headers.get("content-type")?.includes("event-stream")) {
    return response;
  }
  const rewrite = createRewriter();
  const decoder = new TextDecoder();
  let events = "";
  const parser = createParser({
    onEvent({ data }) {
      events += `data: ${rewrite(data).replaceAll("\n", "\ndata: ")}\n\n`;
    },
  });
  // One stream, and one chunk for each packet, since every further one costs each token its time.
  const rewriter = new TransformStream<Uint8Array, Uint8Array>({
    transform(packet, controller) {
      parser.feed(decoder.decode(packet, { stream: true }));
      controller.enqueue(Buffer.from(events));
      events = "";
    },
  });
  return new Response(response.body?.pipeThrough(rewriter), response);
}
