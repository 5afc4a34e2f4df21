import {
  type JSONRPCMessage,
  ProtocolErrorCode,
  type Transport,
} from "@modelcontextprotocol/client";
import { SANDBOX_REPORT_METHOD, sandboxReportSchema } from "../policy/sandbox-report.ts";
import { Allowance } from "./allowance.ts";
import type { ProxyFrame } from "./proxy-frame.ts";
import type { ViewHost } from "./view-host.ts";
import { weigh } from "./weigh.ts";

const MAX_MESSAGE_MB = 32;
const MAX_WEIGHT = MAX_MESSAGE_MB * 2 ** 20;
/** A long message counts as several. */
const WEIGHT_PER_MESSAGE = 32 * 2 ** 10;
const MESSAGES = { burst: 2000, perSecond: 500 };
const REFUSALS = { burst: 20_000, perSecond: 200 };
/** What a view posts past its proxy is paced by nothing, so far less of it is put up with. */
const STRAY_WEIGHT = 20 * WEIGHT_PER_MESSAGE;

/** The first of JSON-RPC's codes for errors of an implementation's own. */
export const REFUSED = -32000;

type Unchecked = { id?: unknown; method?: unknown; params?: unknown };

/** The wire to one view. It refuses what is too large or too frequent before anything parses it. */
export class ViewTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  readonly #frame: Pick<ProxyFrame, "onMessage" | "onStray" | "post">;
  readonly #host: Pick<ViewHost, "onEvent" | "onTraffic">;
  readonly #messages = new Allowance(MESSAGES);
  /** Apart from messages, so that a chatty console cannot starve a view's calls. */
  readonly #reports = new Allowance(MESSAGES);
  readonly #refusals = new Allowance(REFUSALS);

  constructor(
    frame: Pick<ProxyFrame, "onMessage" | "onStray" | "post">,
    host: Pick<ViewHost, "onEvent" | "onTraffic">,
  ) {
    this.#frame = frame;
    this.#host = host;
  }

  async start(): Promise<void> {
    const countStray = (): void => this.#countRefusal(STRAY_WEIGHT);
    this.#frame.onStray = countStray;
    this.#frame.onMessage = (data) => {
      if (typeof data === "object" && data !== null) this.#receive(data);
      else countStray();
    };
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#frame.post(message);
    this.#host.onTraffic("host", message);
  }

  async close(): Promise<void> {
    this.#frame.onMessage = undefined;
    this.#frame.onStray = undefined;
    this.onclose?.();
  }

  /** For a call that went to the server: those are paced by the limit on calls in flight. */
  refundMessage(): void {
    this.#messages.giveBack();
  }

  #receive(message: Unchecked): void {
    if (message.method === SANDBOX_REPORT_METHOD) {
      this.#receiveReport(message);
      return;
    }
    const weight = this.#messages.take() ? weigh(message, MAX_WEIGHT) : undefined;
    if (weight === Number.POSITIVE_INFINITY) {
      const reason = `A message may hold ${MAX_MESSAGE_MB} MB, nested at most 200 deep.`;
      this.#refuse(message, ProtocolErrorCode.InvalidRequest, reason, MAX_WEIGHT);
    } else if (weight === undefined || !this.#messages.take(extraMessages(weight))) {
      const reason = `Too many messages: a view may send ${MESSAGES.perSecond} a second.`;
      this.#refuse(message, REFUSED, reason, weight);
    } else {
      this.#host.onTraffic("view", message as JSONRPCMessage);
      this.onmessage?.(withContentList(message) as JSONRPCMessage);
    }
  }

  #receiveReport({ params }: Unchecked): void {
    if (!this.#reports.take()) {
      this.#countRefusal();
      return;
    }
    const report = sandboxReportSchema.safeParse(params);
    if (report.success) this.#host.onEvent(report.data);
  }

  #refuse({ id, method }: Unchecked, code: number, message: string, weight = 0): void {
    if (method !== undefined && (typeof id === "number" || typeof id === "string")) {
      void this.send({ jsonrpc: "2.0", id, error: { code, message } });
    }
    this.#countRefusal(weight);
  }

  #countRefusal(weight = 0): void {
    if (!this.#refusals.take(1 + extraMessages(weight))) this.#host.onEvent({ kind: "flooded" });
  }
}

const extraMessages = (weight: number): number => Math.floor(weight / WEIGHT_PER_MESSAGE);

/** The specification shows `ui/message` with one block, where the SDK takes only a list. */
function withContentList(message: Unchecked): Unchecked {
  if (message.method !== "ui/message") return message;
  const params: { content?: unknown } = Object(message.params);
  return { ...message, params: { ...params, content: [params.content].flat() } };
}
