import {
  type LanguageModelStreamPart,
  type ModelMessage,
  experimental_streamLanguageModelCall as streamLanguageModelCall,
  type ToolSet,
} from "ai";
import { prepareRetries } from "ai/internal";
import type { Model } from "./models.ts";

interface ModelRequest {
  instructions?: string;
  messages: ModelMessage[];
  tools?: ToolSet;
  abortSignal?: AbortSignal;
}

/**
 * One request to the model, tried once more if its server is busy. This is the core of
 * `streamText`, without its loop of steps, which costs every chunk several more streams.
 * Neither import is a stable API, which is one reason why the version of `ai` is exact.
 */
export async function streamModel(
  { options }: Model,
  request: ModelRequest,
): Promise<AsyncIterable<LanguageModelStreamPart>> {
  const { retry } = prepareRetries({ maxRetries: 1, abortSignal: request.abortSignal });
  const { stream } = await retry(() => streamLanguageModelCall({ ...options, ...request }));
  return stream;
}
