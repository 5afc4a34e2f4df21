import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ErrorCode, type RequestId } from "@modelcontextprotocol/sdk/types.js";
import type { HandledRequest } from "../measure/handled-request.ts";

export interface Meter {
  /** Adds what only a handler knows to a request that is still open. */
  annotate(id: RequestId, facts: Partial<HandledRequest>): void;
}

/** Reports each request that a transport answers, whichever handler took it. Call before connecting. */
export function meterTransport(
  transport: Transport,
  report: (request: HandledRequest) => void,
): Meter {
  const open = new Map<unknown, { since: number; facts?: Partial<HandledRequest> }>();

  transport.onmessage = (message) => {
    if (!("method" in message)) return;
    if ("id" in message) open.set(message.id, { since: performance.now() });
    // A cancelled request is never answered.
    else if (message.method === "notifications/cancelled") open.delete(message.params?.requestId);
  };

  const send = transport.send.bind(transport);
  transport.send = (message, options) => {
    const request = !("method" in message) && open.get(message.id);
    if (request) {
      open.delete(message.id);
      const code = "error" in message ? message.error.code : undefined;
      const fault = code === ErrorCode.InternalError ? "failed" : "rejected";
      const milliseconds = performance.now() - request.since;
      report({ outcome: code ? fault : "ok", milliseconds, ...request.facts });
    }
    return send(message, options);
  };

  return {
    annotate(id, facts) {
      const request = open.get(id);
      if (request) request.facts = { ...request.facts, ...facts };
    },
  };
}
