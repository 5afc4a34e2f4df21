import type { FetchLike } from "@modelcontextprotocol/client";
import type { Dispatcher } from "undici";
import { tooLarge } from "../failures.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";

/** A body that has already arrived. Reading it through a web stream would only cost time. */
class WholeResponse extends Response {
  readonly #text: string;

  constructor(text: string, init: ResponseInit) {
    super(null, init);
    this.#text = text;
  }

  override async text(): Promise<string> {
    return this.#text;
  }

  override async json(): Promise<unknown> {
    return JSON.parse(this.#text);
  }
}

const endsAnEvent = (chunk: Buffer): boolean => chunk.includes("\n\n") || chunk.includes("\n\r\n");

async function* bounded(
  body: AsyncIterable<Buffer>,
  isEventStream: boolean,
): AsyncIterable<Buffer> {
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_MESSAGE_BYTES) throw tooLarge();
    if (isEventStream && endsAnEvent(chunk)) bytes = 0;
    yield chunk;
  }
}

/**
 * As much of `fetch` as the SDK uses, for less than Node's own costs. It follows no redirect, and
 * refuses an oversized message as it arrives.
 */
export function createFetch(dispatcher: Dispatcher): FetchLike {
  return async (address, init = {}) => {
    const url = address instanceof URL ? address : new URL(address);
    const sent = init.headers instanceof Headers ? init.headers : new Headers(init.headers);
    const { statusCode: status, ...response } = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: init.method ?? "GET",
      headers: { "user-agent": "Casement", ...Object.fromEntries(sent) },
      body: init.body?.toString(),
      signal: init.signal,
      // Calls have timeouts of their own, and streams are silent for as long as nothing happens.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    const headers = response.headers as Record<string, string>;
    if (status === 200 && /^text\/event-stream/i.test(headers["content-type"] ?? "")) {
      // Node takes an async iterable as a body, which the DOM's types do not know.
      return new Response(bounded(response.body, true) as never, { status, headers });
    }
    const bytes = Buffer.concat(await Array.fromAsync(bounded(response.body, false)));
    return new WholeResponse(new TextDecoder().decode(bytes), { status, headers });
  };
}
