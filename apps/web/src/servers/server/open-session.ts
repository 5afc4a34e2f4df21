import { type FetchLike, SSEClientTransport, type Transport } from "@modelcontextprotocol/client";
import type { ServerConfig } from "./config/server-config.ts";
import { causes, SignInRequired, wasNeverSent } from "./failures.ts";
import { CONNECT_TIMEOUT_MS } from "./limits.ts";
import { Session } from "./session.ts";
import { HttpTransport } from "./transport/http-transport.ts";
import { ChildExited, StdioTransport } from "./transport/stdio-transport.ts";

/** Some older servers never answer the newer greeting, and must still get the older one. */
const PROBE_TIMEOUT_MS = 5000;
/** Past the caller's own deadline, which is the one that counts. */
const NO_TIMEOUT_MS = 2 * CONNECT_TIMEOUT_MS;

interface Way {
  timeout?: number;
  negotiation: "auto" | "legacy";
  transport: (session: Session) => Transport;
}

/** The ways to greet a server, in the order in which they are tried. */
function waysTo({ target }: ServerConfig, fetch: FetchLike): Way[] {
  if (target.type === "stdio") {
    // Many older programs crash or hang on any first message but `initialize`, so it goes first.
    const transport = (): Transport => new StdioTransport(target);
    return [
      { negotiation: "legacy", transport },
      { negotiation: "auto", transport },
    ];
  }
  const url = new URL(target.url);
  const sse = (): Transport => new SSEClientTransport(url, { fetch });
  const http = (session: Session): Transport =>
    new HttpTransport(url, {
      fetch,
      reconnectionScheduler(reconnect, delay, attempt) {
        if (attempt > 0) session.emit("doubt");
        const timer = setTimeout(reconnect, delay);
        return () => clearTimeout(timer);
      },
    });
  const streamable: Way[] = [
    { negotiation: "auto", transport: http, timeout: PROBE_TIMEOUT_MS },
    { negotiation: "legacy", transport: http },
  ];
  const legacy: Way = { negotiation: "legacy", transport: sse };
  return target.type === "sse" ? [legacy, ...streamable] : [...streamable, legacy];
}

/** Finds the transport and the protocol version that the server speaks. */
export async function openSession(
  config: ServerConfig,
  fetch: FetchLike,
  signal: AbortSignal,
): Promise<Session> {
  // EventSource reports only the text of an error, so the error itself is caught on its way.
  let refusal: unknown;
  const watched: FetchLike = (url, init) =>
    fetch(url, init).catch((error) => {
      if (error instanceof SignInRequired || wasNeverSent(error)) refusal = error;
      throw error;
    });

  let firstFailure: unknown;
  for (const { negotiation, transport, timeout = NO_TIMEOUT_MS } of waysTo(config, watched)) {
    signal.throwIfAborted();
    const session = new Session(negotiation, config.timeoutSeconds);
    try {
      await session.connect(transport(session), timeout, signal);
      return session;
    } catch (error) {
      if (refusal) throw refusal;
      if (causes(error).some((cause) => cause instanceof ChildExited)) throw error;
      firstFailure ??= error;
    }
  }
  throw firstFailure;
}
