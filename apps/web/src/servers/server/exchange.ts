import { AsyncLocalStorage } from "node:async_hooks";
import { type RequestOptions, SdkError, SdkErrorCode } from "@modelcontextprotocol/client";
import type { Elicitation, ElicitationAnswer } from "../question.ts";
import type { CallOptions } from "../servers.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

const running = new AsyncLocalStorage<Exchange>();

/** One request in flight. Its clock restarts on progress and stands still while the user answers. */
export class Exchange {
  readonly #options: CallOptions;
  readonly #controller = new AbortController();
  readonly #clock: NodeJS.Timeout;
  #openQuestions = 0;
  /** Withdraws open questions. Most exchanges ask none, and are spared its cost. */
  #questions: AbortController | undefined;
  #finished = false;

  /** The exchange on whose HTTP stream the message being handled came. */
  static current(): Exchange | undefined {
    const exchange = running.getStore();
    return exchange && !exchange.#finished ? exchange : undefined;
  }

  /** For work that one exchange may set off, but that is no part of it. */
  static outside<T>(work: () => T): T {
    return running.exit(work);
  }

  constructor(options: CallOptions, timeoutSeconds: number) {
    this.#options = options;
    this.#clock = setTimeout(() => {
      if (this.#openQuestions > 0) return;
      const message = `It sent neither a result nor progress for ${timeoutSeconds} s.`;
      this.fail(new SdkError(SdkErrorCode.RequestTimeout, message));
    }, timeoutSeconds * 1000);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get canAsk(): boolean {
    return this.#options.onElicit !== undefined;
  }

  get isAsking(): boolean {
    return this.#openQuestions > 0;
  }

  async run<T>(send: (options: RequestOptions) => Promise<T>): Promise<T> {
    const { signal, onProgress } = this.#options;
    const cancel = (): void => this.fail(signal.reason);
    signal.addEventListener("abort", cancel);
    try {
      signal.throwIfAborted();
      return await running.run(this, send, {
        signal: this.signal,
        timeout: LONGEST_TIMER_MS,
        allowInputRequired: true,
        onprogress: (progress) => {
          this.#clock.refresh();
          onProgress?.(progress);
        },
      });
    } catch (error) {
      throw this.signal.aborted ? this.signal.reason : error;
    } finally {
      signal.removeEventListener("abort", cancel);
      clearTimeout(this.#clock);
      this.#questions?.abort();
      this.#finished = true;
    }
  }

  async ask(request: Elicitation, signal: AbortSignal): Promise<ElicitationAnswer> {
    const { onElicit } = this.#options;
    if (!onElicit || this.#finished) return { action: "cancel" };
    this.#questions ??= new AbortController();
    this.#openQuestions++;
    try {
      return await onElicit(request, AbortSignal.any([signal, this.#questions.signal]));
    } catch {
      return { action: "cancel" };
    } finally {
      this.#openQuestions--;
      this.#clock.refresh();
    }
  }

  fail(reason: unknown): void {
    this.#controller.abort(reason);
  }

  streamEnded(): void {
    if (this.#finished) return;
    // A result that came just before the end is still on its way through the SDK.
    setImmediate(() => {
      if (!this.#finished) this.fail(new Error("The connection broke before it answered."));
    });
  }
}
