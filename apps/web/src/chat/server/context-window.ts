import type { ChatMessage } from "../../store/chat-message.ts";
import type { History } from "./model-messages.ts";
import { MAX_TOLD_LENGTH } from "./tell-result.ts";

/** Between English (about 4) and Japanese (about 3). */
const BYTES_PER_TOKEN = 3;
const IMAGE_TOKENS = 1500;
const MIN_TOLD_LENGTH = 1000;

function estimateTokens({ parts }: ChatMessage, { calls, maxToldLength }: History): number {
  let bytes = 0;
  for (const part of parts) {
    if (part.type === "text") bytes += Buffer.byteLength(part.text);
    if (part.type === "file") {
      const isText = part.mediaType.startsWith("text/");
      bytes += isText ? part.url.length * 0.75 : IMAGE_TOKENS * BYTES_PER_TOKEN;
    }
    const call = part.type === "data-call" && calls.get(part.data.id);
    if (call) {
      bytes += Buffer.byteLength(JSON.stringify(call.input) + call.told?.slice(0, maxToldLength));
    }
  }
  return bytes / BYTES_PER_TOKEN;
}

const withContext = ({ views }: History): History["views"] => views.filter((view) => view.context);

/** Decides how much of a conversation the model gets. It drops whole exchanges, oldest first. */
export class ContextWindow {
  /** How many of the earliest messages are left out. */
  omitted: number;
  #maxToldLength: number | undefined;
  /** How many of the oldest views' contexts are left out. */
  #omittedContexts = 0;

  constructor(omitted: number) {
    this.omitted = omitted;
  }

  apply(history: History): History {
    const messages = history.messages.slice(this.omitted);
    const silenced = new Set(withContext(history).slice(0, this.#omittedContexts));
    const views = history.views.map((view) =>
      silenced.has(view) ? { ...view, context: undefined } : view,
    );
    return { ...history, messages, views, maxToldLength: this.#maxToldLength };
  }

  /** Drops exchanges until the rest is within `maxTokens`, by estimate, or only the last is left. */
  fit(history: History, maxTokens: number): void {
    const window = this.apply(history);
    let tokens = 0;
    let start: number | undefined;
    for (const [index, message] of [...window.messages.entries()].reverse()) {
      tokens += estimateTokens(message, window);
      if (tokens > maxTokens && start !== undefined) {
        this.omitted += start;
        return;
      }
      if (message.role === "user") start = index;
    }
  }

  /** After the model refused the prompt as too long: halves it. False if nothing more can go. */
  shrink(history: History): boolean {
    const window = this.apply(history);
    const tokens = window.messages.reduce((sum, one) => sum + estimateTokens(one, window), 0);
    const before = this.omitted;
    this.fit(history, tokens / 2);
    if (this.omitted > before) return true;

    const longest = window.messages
      .flatMap(({ parts }) => parts)
      .map(
        (part) => (part.type === "data-call" && history.calls.get(part.data.id)?.told?.length) || 0,
      )
      .reduce((a, b) => Math.max(a, b), 0);
    const current = Math.min(longest, this.#maxToldLength ?? MAX_TOLD_LENGTH);
    if (current > MIN_TOLD_LENGTH) {
      this.#maxToldLength = Math.floor(current / 2);
      return true;
    }

    const contexts = withContext(window).length;
    this.#omittedContexts += Math.ceil(contexts / 2);
    return contexts > 0;
  }
}
