import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { MCP_APP_MIME_TYPE } from "@ai-sdk/mcp";
import {
  Client,
  type RequestOptions,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  type Transport,
} from "@modelcontextprotocol/client";
import { EXTENSION_ID } from "@modelcontextprotocol/ext-apps/server";
import manifest from "../../../../../package.json" with { type: "json" };
import { LiveError } from "../../live/live-error.ts";
import type { CallOptions, ListKind } from "../servers.ts";
import { abortable } from "./abortable.ts";
import { askUntilDone } from "./ask-until-done.ts";
import { Exchange } from "./exchange.ts";
import { causes } from "./failures.ts";
import { HttpTransport } from "./transport/http-transport.ts";
import { StdioTransport } from "./transport/stdio-transport.ts";

const GOODBYE_MS = 500;
/** The least time between two subscriptions. */
const RESUBSCRIBE_MS = 5000;

interface SessionEvents {
  changed: [kind: ListKind];
  /** The server's stream of notifications broke, so it may have gone or restarted. */
  doubt: [];
  lost: [reason: unknown];
  /** The user has finished at the page of a URL elicitation. */
  completed: [elicitationId: string];
}

/** One handshake with a server, and the requests made under it. */
export class Session extends EventEmitter<SessionEvents> {
  readonly client: Client;
  readonly #timeoutSeconds: number;
  readonly #exchanges = new Set<Exchange>();
  #transport: Transport | undefined;
  #onIdle: (() => void) | undefined;

  constructor(negotiation: "auto" | "legacy", timeoutSeconds: number) {
    super();
    this.setMaxListeners(0);
    this.#timeoutSeconds = timeoutSeconds;
    const tell = (kind: ListKind) => ({
      autoRefresh: false,
      debounceMs: 0,
      onChanged: () => this.emit("changed", kind),
    });
    this.client = new Client(
      { name: "casement", title: "Casement", version: manifest.version },
      {
        versionNegotiation: { mode: negotiation },
        listChanged: {
          tools: tell("tools"),
          prompts: tell("prompts"),
          resources: tell("resources"),
        },
        capabilities: {
          elicitation: { form: { applyDefaults: true }, url: {} },
          extensions: { [EXTENSION_ID]: { mimeTypes: [MCP_APP_MIME_TYPE] } },
        },
      },
    );
    // Otherwise the SDK refuses a whole 2026 list for one bad item. We check them one by one.
    for (const list of ["tools/list", "prompts/list"])
      this.client.acceptResultType(list, "complete");
    this.#listen();
  }

  get busy(): boolean {
    return this.#exchanges.size > 0;
  }

  async connect(transport: Transport, timeout: number, signal: AbortSignal): Promise<void> {
    this.#transport = transport;
    try {
      const handshake = Exchange.outside(() => this.client.connect(transport, { timeout }));
      await abortable(handshake, signal);
    } catch (error) {
      const reason = this.#reason(error);
      await transport.close();
      throw reason;
    }
    // If it cannot be reopened, lists are still read again when they are old.
    this.#keepSubscribed().catch(() => {});
  }

  async run<T>(send: (options: RequestOptions) => Promise<T>, options: CallOptions): Promise<T> {
    const exchange = new Exchange(options, this.#timeoutSeconds);
    this.#exchanges.add(exchange);
    try {
      return await exchange.run(send);
    } catch (error) {
      throw this.#reason(error);
    } finally {
      this.#exchanges.delete(exchange);
      if (!this.busy) this.#onIdle?.();
    }
  }

  /** Whether the server turned a request away, unrun, because it no longer knows this session. */
  hasExpired(error: unknown): boolean {
    if (this.#transport instanceof SSEClientTransport) {
      return String(error).startsWith("Error: Error POSTing to endpoint (HTTP 404)");
    }
    if (!(error instanceof SdkHttpError) || !this.#transport?.sessionId) return false;
    // The specification says 404, but servers built from the SDK's examples say 400.
    const saysSo = /session|not initialized/i.test(String(error.data.text));
    return error.status === 404 || (error.status === 400 && saysSo);
  }

  /** Closes once the requests in flight have their answers. */
  async retire(signal: AbortSignal): Promise<void> {
    const idle = new Promise<void>((resolve) => {
      this.#onIdle = resolve;
    });
    if (this.busy) await abortable(idle, signal).catch(() => {});
    if (this.#transport instanceof HttpTransport) {
      const goodbye = this.#transport.terminateSession();
      await abortable(goodbye, AbortSignal.timeout(GOODBYE_MS)).catch(() => {});
    }
    await this.client.close();
  }

  /** From 2026-07-28 on, list changes come on a stream that proxies like to cut. */
  async #keepSubscribed(): Promise<void> {
    let subscription = this.client.autoOpenedSubscription;
    while (subscription) {
      await Promise.all([
        subscription.closed.then(() => this.emit("doubt")),
        sleep(RESUBSCRIBE_MS, undefined, { ref: false }),
      ]);
      const { honoredFilter } = subscription;
      subscription = await Exchange.outside(() => this.client.listen(honoredFilter));
      this.emit("changed", "tools");
    }
  }

  #reason(error: unknown): unknown {
    return (this.#transport instanceof StdioTransport && this.#transport.failure) || error;
  }

  #listen(): void {
    const { client } = this;
    client.onclose = () => this.emit("lost", this.#reason(new Error("It closed the connection.")));
    client.onerror = (error) => {
      const refusal = causes(error).find((cause) => cause instanceof LiveError);
      if (refusal) Exchange.current()?.fail(refusal);
      // A legacy SSE session is its stream. A stream that reopened would be a stranger's.
      if (error instanceof SseError) void client.close();
    };
    client.setNotificationHandler("notifications/elicitation/complete", ({ params }) => {
      this.emit("completed", params.elicitationId);
    });
    client.setRequestHandler("elicitation/create", ({ params }, { mcpReq }) => {
      const exchange = Exchange.current() ?? this.#likelyAsker();
      if (!exchange) return { action: "cancel" };
      return askUntilDone(params, this, {
        signal: mcpReq.signal,
        onElicit: (request, signal) => exchange.ask(request, signal),
      });
    });
  }

  /** Where one stream carries everything, the older protocol does not say which call is asking. */
  #likelyAsker(): Exchange | undefined {
    const able = [...this.#exchanges].filter((exchange) => exchange.canAsk);
    return able.findLast((exchange) => !exchange.isAsking) ?? able.at(-1);
  }
}
