import { APICallError, RetryError } from "ai";
import type { MessageMetadata, ModelFailureCause } from "../store/chat-message.ts";

export type ModelFailure = NonNullable<MessageMetadata["failure"]>;

/** As OpenAI, vLLM, llama.cpp, LM Studio and the gateways to other models word it. */
const TOO_LONG =
  /context[ _](length|size|window)|maximum (context|model length)|(prompt|input) is too long|too many (input )?tokens|exceeds the maximum number of tokens/i;

function causeOf(error: unknown, text: string): ModelFailureCause {
  const isRefusal = APICallError.isInstance(error);
  // A limit on tokens per minute is worded alike, and must not cost the conversation its past.
  if (isRefusal && error.statusCode === 429) return "rate-limited";
  if (TOO_LONG.test(text)) return "too-long";
  if (!isRefusal) return "other";
  switch (error.statusCode) {
    case undefined:
    case 502:
    case 503:
    case 504:
      return "unreachable";
    case 401:
    case 403:
      return "key-refused";
    case 404:
      // OpenRouter also answers so for a model that lacks images or tools.
      return /that support/.test(text) ? "other" : "unknown-model";
    case 413:
      return "too-long";
    default:
      return "other";
  }
}

export function modelFailure(thrown: unknown): ModelFailure {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  // An error that arrives within the stream is plain JSON.
  const message = String((error as { message?: unknown })?.message ?? JSON.stringify(error));
  const body = APICallError.isInstance(error) ? (error.responseBody ?? "") : "";
  const cause = causeOf(error, `${message} ${body.slice(0, 2000)}`);
  // A server that refuses a key often quotes it, and every user would see that.
  if (cause === "key-refused") {
    return { cause, detail: "The model's server refused OPENAI_API_KEY." };
  }
  // Of an error that is not in OpenAI's shape, the provider keeps only "Bad Request".
  const isUnread = APICallError.isInstance(error) && !error.data && body.startsWith("{");
  return { cause, detail: (isUnread ? `${message}: ${body}` : message).slice(0, 500) };
}
