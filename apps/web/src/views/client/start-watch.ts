import type { ViewEvent } from "@casement/bridge/host";

/** An app may log an error and go on, so it gets this long to show signs of life. */
const GRACE_MS = 1500;

/** Notices a view that an error has left with no handshake, or with nothing to see. */
export class StartWatch {
  readonly #onVerdict: (error: string | undefined) => void;
  #firstError: string | undefined;
  #loaded = false;
  #initialized = false;
  #isBlank = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasFailed = false;

  /** `onVerdict` gets the error, and later nothing if the view recovers. */
  constructor(onVerdict: (error: string | undefined) => void, signal: AbortSignal) {
    this.#onVerdict = onVerdict;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  observe(event: ViewEvent): void {
    if (event.kind === "loaded") this.#loaded = true;
    else if (event.kind === "initialized") this.#initialized = true;
    else if (event.kind === "resized") this.#isBlank = event.height < 1;
    else if (event.kind === "error") this.#firstError ??= describeError(event);
    else if (event.kind === "violation" && event.directive.startsWith("script-src")) {
      this.#firstError ??= `${event.directive}: ${event.blockedUri}`;
    } else return;

    if (this.#firstError !== undefined && this.#loaded && (!this.#initialized || this.#isBlank)) {
      this.#timer ??= setTimeout(() => this.#judge(true), GRACE_MS);
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#judge(false);
    }
  }

  #judge(hasFailed: boolean): void {
    if (hasFailed !== this.#hasFailed) this.#onVerdict(hasFailed ? this.#firstError : undefined);
    this.#hasFailed = hasFailed;
  }
}

export function describeError({ message, source, line }: ViewEvent & { kind: "error" }): string {
  return line === undefined ? message : `${message} (${source ?? "HTML"}:${line})`;
}
