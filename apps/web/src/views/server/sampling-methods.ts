import type { CreateMessageResultWithTools } from "@modelcontextprotocol/client";
import { CreateMessageRequestParamsSchema } from "@modelcontextprotocol/core";
import { generateText } from "ai";
import type { z } from "zod";
import { LiveError } from "../../live/live-error.ts";
import { MAX_SAMPLING_BYTES, MAX_SAMPLING_TOKENS, SAMPLINGS_PER_MINUTE } from "../limits.ts";
import { audited } from "./audit.ts";
import { samplingPrompt } from "./sampling-prompt.ts";
import { limitSize, type ViewServices, viewMethod, viewParams } from "./view-services.ts";

const TIMEOUT_MS = 120_000;

const STOP_REASONS: Record<string, string> = { length: "maxTokens", "tool-calls": "toolUse" };

export function samplingMethods(services: ViewServices) {
  const { models, log } = services;
  const inLastMinute = new Map<string, number>();

  function admit(userId: string): void {
    const count = (change: number): void =>
      void inLastMinute.set(userId, (inLastMinute.get(userId) ?? 0) + change);
    if ((inLastMinute.get(userId) ?? 0) >= SAMPLINGS_PER_MINUTE) {
      const limit = `Views may ask the model ${SAMPLINGS_PER_MINUTE} times a minute.`;
      throw new LiveError("rate-limited", limit);
    }
    count(1);
    setTimeout(count, 60_000, -1).unref();
  }

  async function sample(
    request: z.output<typeof CreateMessageRequestParamsSchema>,
    abortSignal: AbortSignal,
  ): Promise<CreateMessageResultWithTools> {
    const model = models.pick();
    const { text, toolCalls, finishReason } = await generateText({
      ...model.options,
      ...samplingPrompt(request),
      instructions: request.systemPrompt,
      toolChoice: request.toolChoice?.mode,
      temperature: request.temperature,
      stopSequences: request.stopSequences,
      maxOutputTokens: Math.min(request.maxTokens, MAX_SAMPLING_TOKENS),
      maxRetries: 0,
      timeout: TIMEOUT_MS,
      abortSignal,
    }).catch((cause) => {
      // The model's server may quote the key or its own address, and a view must learn neither.
      throw new LiveError("unavailable", "The model gave no answer.", { cause });
    });

    const said = { type: "text", text } as const;
    const uses = toolCalls.map(({ toolCallId: id, toolName: name, input }) => ({
      type: "tool_use" as const,
      id,
      name,
      input: Object(input),
    }));
    return {
      role: "assistant",
      model: model.name,
      content: uses.length > 0 ? [...(text ? [said] : []), ...uses] : said,
      stopReason: STOP_REASONS[finishReason] ?? "endTurn",
    };
  }

  return {
    /** The tab has asked the user. */
    "view.sample": viewMethod(
      services,
      viewParams.extend({ request: CreateMessageRequestParamsSchema }),
      (view, { request }, { signal }) =>
        audited(log, view, { method: "sampling/createMessage", signal }, async () => {
          limitSize("A sampling request", request, MAX_SAMPLING_BYTES);
          admit(view.userId);
          await services.admitTurn?.(view.userId);
          return sample(request, signal);
        }),
    ),
  };
}
