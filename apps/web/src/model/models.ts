import { createOpenAI } from "@ai-sdk/openai";
import { httpUrl } from "@casement/service";
import type { LanguageModel } from "ai";
import { z } from "zod";
import { LiveError } from "../live/live-error.ts";

export const modelSettings = z.object({
  OPENAI_API_KEY: z.string().trim().optional(),
  OPENAI_BASE_URL: httpUrl.optional(),
  OPENAI_API: z.enum(["responses", "chat"], "must be responses or chat").optional(),
  OPENAI_MODEL: z
    .string()
    .default("gpt-5-nano")
    .transform((list) => [...new Set(list.split(",").map((name) => name.trim()))].filter(Boolean))
    .refine((names) => names.length > 0, "must name a model"),
});

export interface Model {
  name: string;
  /** Spread into `streamText` or `generateText`. */
  options: { model: LanguageModel; providerOptions: { openai: { store?: boolean } } };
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
  // Local servers need no key, but the provider insists on one.
  const provider = createOpenAI({ apiKey: apiKey ?? "none", baseURL });
  // The Responses API would otherwise keep a copy of every conversation.
  const providerOptions = { openai: api === "responses" ? { store: false } : {} };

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
      return { name, options: { model: provider[api](name), providerOptions } };
    },
  };
}
