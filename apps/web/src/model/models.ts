import { createOpenAI } from "@ai-sdk/openai";
import { httpUrl } from "@casement/service";
import { type LanguageModel, wrapLanguageModel } from "ai";
import { z } from "zod";
import { LiveError } from "../live/live-error.ts";
import { reasoningAsTags } from "./reasoning-as-tags.ts";
import { thinkTags } from "./think-tags.ts";
import { wellFormedFetch } from "./well-formed-fetch.ts";

// Its warnings go to the console, outside the log, on every request, and some quote the prompt.
globalThis.AI_SDK_LOG_WARNINGS = false;

const count = (least: number): z.ZodType<number> => {
  const error = `must be a whole number, at least ${least}`;
  return z.coerce.number({ error }).int(error).min(least, error);
};

export const modelSettings = z.object({
  OPENAI_API_KEY: z.string().trim().optional(),
  OPENAI_BASE_URL: httpUrl.optional(),
  OPENAI_API: z.enum(["responses", "chat"], "must be responses or chat").optional(),
  OPENAI_MAX_TOOLS: count(2).default(128),
  OPENAI_CONTEXT_TOKENS: count(1000).optional(),
  OPENAI_REASONING_SUMMARY: z
    .enum(["auto", "concise", "detailed"], "must be auto, concise or detailed")
    .optional(),
  OPENAI_MODEL: z
    .string()
    .default("gpt-5-nano")
    .transform((list) => [...new Set(list.split(",").map((name) => name.trim()))].filter(Boolean))
    .refine((names) => names.length > 0, "must name a model"),
});

type ResponsesOptions = { store?: boolean; reasoningSummary?: string };

export interface Model {
  name: string;
  maxTools: number;
  /** Known only if the operator says. Otherwise the model's refusal shows where the limit is. */
  contextTokens?: number;
  /** Spread into a call of the AI SDK. */
  options: { model: LanguageModel; providerOptions: { openai: ResponsesOptions } };
}

export interface Models {
  /** Empty when no model is configured. The first is the default. */
  names: string[];
  pick(name?: string): Model;
}

export function createModels(settings: z.output<typeof modelSettings>): Models {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseURL } = settings;
  const api = settings.OPENAI_API ?? (baseURL ? "chat" : "responses");
  const names = apiKey || baseURL ? settings.OPENAI_MODEL : [];
  const fetch: typeof wellFormedFetch =
    api === "chat"
      ? (url, init) => wellFormedFetch(url, init).then(reasoningAsTags)
      : wellFormedFetch;
  // Local servers need no key, but the provider insists on one.
  const provider = createOpenAI({ apiKey: apiKey ?? "none", baseURL, fetch });
  // The Responses API would otherwise keep a copy of every conversation.
  const providerOptions = {
    openai:
      api === "responses"
        ? { store: false, reasoningSummary: settings.OPENAI_REASONING_SUMMARY }
        : {},
  };
  const languageModel = (name: string): LanguageModel =>
    api === "responses"
      ? provider.responses(name)
      : wrapLanguageModel({ model: provider.chat(name), middleware: thinkTags });

  return {
    names,
    pick(name = names[0]) {
      if (name === undefined || names.length === 0) {
        throw new LiveError(
          "unavailable",
          "No model is configured. Set OPENAI_API_KEY or OPENAI_BASE_URL in .env, and restart.",
        );
      }
      if (!names.includes(name)) {
        throw new LiveError("invalid", `There is no model ${name}. Choose ${names.join(" or ")}.`);
      }
      return {
        name,
        maxTools: settings.OPENAI_MAX_TOOLS,
        contextTokens: settings.OPENAI_CONTEXT_TOKENS,
        options: { model: languageModel(name), providerOptions },
      };
    },
  };
}
