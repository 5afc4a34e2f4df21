import { type JSONRPCMessage, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Exchange } from "../exchange.ts";

type SendOptions = Parameters<StreamableHTTPClientTransport["send"]>[1];

/**
 * Ties each request's HTTP stream to its exchange. Left alone, the SDK keeps waiting after a
 * stream has broken, and keeps the stream of a cancelled request open.
 */
export class HttpTransport extends StreamableHTTPClientTransport {
  override send(message: JSONRPCMessage, options?: SendOptions): Promise<void> {
    const exchange = "method" in message && "id" in message ? Exchange.current() : undefined;
    if (!exchange) return super.send(message, options);
    return super.send(message, {
      ...options,
      requestSignal: options?.requestSignal ?? exchange.signal,
      onRequestStreamEnd: () => exchange.streamEnded(),
    });
  }
}
