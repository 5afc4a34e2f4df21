import type { AssistantContent, FinishReason, ModelMessage } from "ai";
import { type ModelFailure, modelFailure } from "../../model/model-failure.ts";
import type { Model } from "../../model/models.ts";
import { streamModel } from "../../model/stream-model.ts";
import type { ToldCall } from "../../store/tool-calls.ts";
import { CallRun, type CallSetting } from "./call-run.ts";
import type { Toolbox } from "./toolbox.ts";

/** A model that runs away is cut off here, far above any real step. */
const MAX_STEP_LENGTH = 4_000_000;
const MAX_STEP_CALLS = 128;
const BROKEN_OFF = [undefined, "interrupted", "length", "content-filter"];

const isEmpty = (input: unknown): boolean => Object.keys(input ?? {}).length === 0;

export interface StepRequest {
  model: Model;
  instructions: string;
  messages: ModelMessage[];
  toolbox: Toolbox;
}

export interface StepResult {
  finishReason?: FinishReason;
  failure?: ModelFailure;
  /** Whether anything was added to the answer. */
  wrote: boolean;
  calls: ToldCall[];
  reasoning: Exclude<AssistantContent, string>;
  usage?: { inputTokens?: number; outputTokens?: number };
}

/** One request to the model, and the calls that it makes. Each starts as soon as it is complete. */
export async function modelStep(request: StepRequest, setting: CallSetting): Promise<StepResult> {
  const { answer, signal } = setting;
  const step: StepResult = { wrote: false, calls: [], reasoning: [] };
  const streaming = new Map<string, CallRun>();
  /** Calls without arguments, which is also how the provider reports one that broke off. */
  const bare: CallRun[] = [];
  const begun = new Set<string>();
  const finishing: Promise<unknown>[] = [];
  let length = 0;

  const begin = (): void => {
    if (!step.wrote) answer.startStep();
    step.wrote = true;
  };
  const open = (toolName: string): Promise<CallRun> => {
    begin();
    return CallRun.open(request.toolbox.find(toolName), setting);
  };
  const track = (outcome: Promise<ToldCall>): void => {
    const tracked = outcome.then((call) => step.calls.push(call));
    // Its failure is raised below, once the stream has ended.
    tracked.catch(() => {});
    finishing.push(tracked);
  };

  try {
    const stream = await streamModel(request.model, {
      instructions: request.instructions,
      messages: request.messages,
      tools: request.toolbox.tools,
      abortSignal: signal,
    });
    for await (const part of stream) {
      signal.throwIfAborted();
      switch (part.type) {
        case "text-delta":
        case "reasoning-delta":
          if (part.text) begin();
          answer.write(part.type === "text-delta" ? "text" : "reasoning", part.text);
          length += part.text.length;
          break;
        case "reasoning-end":
          if (part.providerMetadata?.openai?.reasoningEncryptedContent) {
            step.reasoning.push({
              type: "reasoning",
              text: "",
              providerOptions: part.providerMetadata,
            });
          }
          break;
        case "tool-input-start":
          if (!streaming.has(part.id)) streaming.set(part.id, await open(part.toolName));
          break;
        case "tool-input-delta":
          streaming.get(part.id)?.streamInput(part.delta);
          length += part.delta.length;
          if (part.delta.trim()) begun.add(part.id);
          break;
        case "tool-call": {
          const run = streaming.get(part.toolCallId) ?? (await open(part.toolName));
          streaming.delete(part.toolCallId);
          if (begun.delete(part.toolCallId) || !isEmpty(part.input)) track(run.finish(part.input));
          else bare.push(run);
          break;
        }
        case "model-call-end":
          step.finishReason = part.finishReason;
          step.usage = part.usage;
          break;
        case "error":
          step.failure ??= modelFailure(part.error);
      }
      if (
        length > MAX_STEP_LENGTH ||
        streaming.size + bare.length + finishing.length > MAX_STEP_CALLS
      ) {
        step.finishReason = "length";
        break;
      }
    }
  } catch (error) {
    step.failure ??= modelFailure(error);
  }

  const isWhole = !step.failure && !BROKEN_OFF.includes(step.finishReason);
  if (isWhole) for (const run of bare) track(run.finish({}));
  for (const run of [...streaming.values(), ...(isWhole ? [] : bare)]) {
    track(run.abort("The model did not finish the arguments."));
  }
  await Promise.all(finishing);
  signal.throwIfAborted();
  return step;
}
