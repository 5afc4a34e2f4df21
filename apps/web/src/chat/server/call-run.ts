import { randomUUID } from "node:crypto";
import { parsePartialJson } from "ai";
import type { z } from "zod";
import type { Bus } from "../../live/bus.ts";
import { ask } from "../../live/questions.ts";
import { approvalAnswer, elicitationAnswer, type Question } from "../../servers/question.ts";
import type { Cancellation } from "../../store/stored-call.ts";
import type { ToldCall } from "../../store/tool-calls.ts";
import type { Answer } from "./answer.ts";
import type { Callable } from "./callable.ts";
import { cutForModel, tellResult } from "./tell-result.ts";
import { isTooDeep, MAX_DEPTH } from "./too-deep.ts";
import { TurnCutShort } from "./turn-cut-short.ts";

type Input = Record<string, unknown>;

const TOO_DEEP = `nested more than ${MAX_DEPTH} levels deep.`;

const isInput = (value: unknown): value is Input =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export interface CallSetting {
  answer: Answer;
  bus: Bus;
  signal: AbortSignal;
}

/** One call, from the moment that its tool is named to its stored outcome. */
export class CallRun {
  readonly id = randomUUID();
  readonly #callable: Callable;
  readonly #setting: CallSetting;
  #released = true;
  #questions: Question[] = [];
  #input: Input = {};
  #json = "";
  #shownLength = 0;
  #showing: NodeJS.Immediate | undefined;

  private constructor(callable: Callable, setting: CallSetting) {
    this.#callable = callable;
    this.#setting = setting;
  }

  static async open(callable: Callable, setting: CallSetting): Promise<CallRun> {
    const run = new CallRun(callable, setting);
    const { conversationId, answerId } = setting.answer.key;
    const { server, definition, modelName, resourceUri } = callable;
    const createdAt = Date.now();
    callable.prepare?.(createdAt);
    run.#released = !(await callable.approval?.isNeeded());
    await setting.answer.addCall({
      id: run.id,
      conversationId,
      messageId: answerId,
      server,
      tool: definition,
      modelName,
      resourceUri,
      released: run.#released,
      state: "streaming",
      input: {},
      result: null,
      cancellation: null,
      createdAt,
    });
    return run;
  }

  streamInput(delta: string): void {
    this.#json += delta;
    // Each update parses and sends all the input so far, so long input is updated less often.
    if (!this.#released || this.#json.length < this.#shownLength * 1.02) return;
    // What the model sent in one packet makes one update, or none if the arguments end in it.
    this.#showing ??= setImmediate(() => void this.#showInput());
  }

  /** Checks, asks and calls. Resolves with what the model is told, however the call went. */
  async finish(input: unknown): Promise<ToldCall> {
    clearImmediate(this.#showing);
    if (!isInput(input)) return this.#cancel("invalid", "The arguments are not a JSON object.");
    if (isTooDeep(input)) return this.#cancel("invalid", `The arguments are ${TOO_DEEP}`);
    this.#input = input;
    const fault = this.#callable.faultIn(input);
    if (fault) return this.#cancel("invalid", fault);

    const { answer, signal } = this.#setting;
    try {
      if (!this.#released && !(await this.#approve(input))) {
        return await this.#cancel("denied", "The user denied this call.");
      }
      await answer.saveCall(this.id, { state: "running", released: true, input });
      signal.throwIfAborted();
      const result = await this.#callable.run(input, {
        signal,
        onProgress: (progress) => answer.showCall(this.id, { progress }),
        onElicit: (request, wanted) =>
          this.#ask(elicitationAnswer, AbortSignal.any([signal, wanted]), (id) => ({
            id,
            server: this.#callable.server,
            kind: "elicitation",
            request,
          })),
      });
      if (isTooDeep(result)) throw new Error(`It ran, but its result is ${TOO_DEEP}`);
      const told = tellResult(result, this.#callable.resourceUri !== null);
      await answer.saveCall(this.id, { state: "done", result, questions: [] }, told);
      return this.#told(told);
    } catch (error) {
      return this.abort(error);
    }
  }

  /** Ends a call that `error`, or the end of its turn, keeps from finishing. */
  abort(error: unknown): Promise<ToldCall> {
    clearImmediate(this.#showing);
    const { reason } = this.#setting.signal;
    if (reason instanceof TurnCutShort) return this.#cancel(reason.outcome, reason.message);
    return this.#cancel("failed", error instanceof Error ? error.message : String(error));
  }

  async #showInput(): Promise<void> {
    this.#showing = undefined;
    this.#shownLength = this.#json.length;
    const { value: input } = await parsePartialJson(this.#json);
    if (isInput(input) && !isTooDeep(input)) this.#setting.answer.showCall(this.id, { input });
  }

  async #cancel(cause: Cancellation["cause"], reason: string): Promise<ToldCall> {
    const message = cutForModel(reason, 4000);
    const lead = cause === "invalid" || cause === "denied" ? "was not run" : "gave no result";
    const told = `The tool ${lead}. ${message}`;
    await this.#setting.answer.saveCall(
      this.id,
      { input: this.#input, state: "cancelled", cancellation: { cause, message }, questions: [] },
      told,
    );
    return this.#told(told);
  }

  #told(told: string): ToldCall {
    return { id: this.id, modelName: this.#callable.modelName ?? "", input: this.#input, told };
  }

  async #approve(input: Input): Promise<boolean> {
    const { server, definition, approval } = this.#callable;
    await this.#setting.answer.saveCall(this.id, { state: "approval", input });
    const decision = await this.#ask(approvalAnswer, this.#setting.signal, (id) => ({
      id,
      server,
      kind: "approval",
      tool: definition.name,
      input,
      offerAlways: true,
    }));
    if (decision === "always") await approval?.remember();
    return decision !== "deny";
  }

  async #ask<Reply>(
    schema: z.ZodType<Reply>,
    signal: AbortSignal,
    question: (id: string) => Question,
  ): Promise<Reply> {
    const { answer, bus } = this.#setting;
    const list = (questions: Question[]): void => {
      this.#questions = questions;
      answer.showCall(this.id, { questions });
    };
    let asked: Question | undefined;
    const show = (id: string): void => {
      asked = question(id);
      list([...this.#questions, asked]);
    };
    try {
      return await ask(bus, { userId: answer.key.userId, answer: schema, show, signal });
    } finally {
      list(this.#questions.filter((other) => other !== asked));
    }
  }
}
