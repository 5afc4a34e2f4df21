import type { Bus } from "../../live/bus.ts";
import type { Model } from "../../model/models.ts";
import type { Servers } from "../../servers/servers.ts";
import type { MessageMetadata } from "../../store/chat-message.ts";
import type { BriefViews } from "../../views/view-briefing.ts";
import type { Answer } from "./answer.ts";
import { serverCallable } from "./callable.ts";
import type { ChatStore } from "./chat-store.ts";
import { Concessions } from "./concessions.ts";
import { ContextWindow } from "./context-window.ts";
import { instructions } from "./instructions.ts";
import { type History, modelMessages } from "./model-messages.ts";
import { modelStep, type StepResult } from "./model-step.ts";
import { toolbox } from "./toolbox.ts";
import { viewCallables } from "./view-callables.ts";
import { withoutImages } from "./without-images.ts";

const MAX_STEPS = 25;
/** The rest of a model's context is for instructions, tools and the answer. */
const HISTORY_SHARE = 0.7;

export interface ModelTurnServices {
  store: ChatStore;
  bus: Bus;
  servers: Servers;
  briefViews: BriefViews;
}

export interface ModelChoices {
  model: Model;
  timeZone: string;
}

function endingOf({ failure, finishReason, calls }: StepResult): MessageMetadata | undefined {
  if (failure) return { outcome: "failed", failure };
  if (finishReason === "length") return { outcome: "length-limit" };
  if (calls.length > 0) return undefined;
  if (finishReason === "interrupted" || finishReason === "content-filter") {
    const detail =
      finishReason === "interrupted"
        ? "The model's server closed the stream before the answer was complete."
        : "The model declined to answer.";
    return { outcome: "failed", failure: { cause: "other", detail } };
  }
  return { outcome: "done" };
}

/** Lets the model answer, step by step, until it calls no more tools. */
export async function modelTurn(
  { store, bus, servers, briefViews }: ModelTurnServices,
  { model, timeZone }: ModelChoices,
  answer: Answer,
  signal: AbortSignal,
): Promise<MessageMetadata> {
  const { userId, conversationId } = answer.key;
  const [stored, earlierCalls] = await Promise.all([
    store.messages.read(userId, conversationId),
    store.calls.toldIn(userId, conversationId),
  ]);
  const messages = stored.with(-1, answer.message);
  const calls = new Map(earlierCalls.map((call) => [call.id, call]));
  const reasoning: StepResult["reasoning"][] = [];
  const wantedTools = earlierCalls.map((call) => call.modelName);
  const usage = { inputTokens: 0, outputTokens: 0 };

  // What did not fit this model last time will not fit now.
  const previous = stored.slice(0, -1).findLast(({ metadata }) => metadata?.model === model.name);
  const window = new ContextWindow(previous?.metadata?.omitted ?? 0);
  const concessions = new Concessions();

  while (reasoning.length < MAX_STEPS) {
    const [catalog, views] = await Promise.all([
      servers.catalog(userId),
      briefViews(userId, conversationId),
    ]);
    const history: History = { messages, calls, views, reasoning };
    if (model.contextTokens) window.fit(history, model.contextTokens * HISTORY_SHARE);
    if (window.omitted > (answer.message.metadata?.omitted ?? 0)) {
      answer.annotate({ omitted: window.omitted });
    }

    const forModel = catalog.tools.filter((tool) => tool.forModel);
    const isTaken = (name: string): boolean => forModel.some((tool) => tool.modelName === name);
    const callables = [
      ...viewCallables(servers, userId, views, isTaken),
      ...forModel.map((tool) => serverCallable(servers, userId, tool)),
    ];
    const { refused } = concessions;
    const shown = window.apply(history);
    const step = await modelStep(
      {
        model,
        instructions: instructions(refused.tools ? undefined : catalog, timeZone, window.omitted),
        messages: modelMessages(refused.images ? withoutImages(shown) : shown),
        toolbox: toolbox(
          refused.tools ? [] : callables,
          model.maxTools,
          wantedTools,
          concessions.looseTools,
        ),
      },
      { answer, bus, signal },
    );
    if (step.failure && !step.wrote) {
      const isTooLong = step.failure.cause === "too-long";
      if (isTooLong ? window.shrink(history) : concessions.makeFor(step.failure)) continue;
    }

    if (step.wrote && (refused.tools || refused.images)) answer.annotate({ refused });
    usage.inputTokens += step.usage?.inputTokens ?? 0;
    usage.outputTokens += step.usage?.outputTokens ?? 0;
    if (usage.inputTokens + usage.outputTokens > 0) answer.annotate({ usage: { ...usage } });
    const ending = endingOf(step);
    if (ending) return ending;
    for (const call of step.calls) calls.set(call.id, call);
    reasoning.push(step.reasoning);
  }
  return { outcome: "step-limit" };
}
