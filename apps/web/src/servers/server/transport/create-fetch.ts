import type { FetchLike } from "@modelcontextprotocol/client";
import type { Dispatcher } from "undici";
import { tooLarge } from "../failures.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";

const WITHOUT_BODY = [204, 205, 304];

async function* bounded(body: AsyncIterable<Buffer>, isEventStream: boolean) {
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_MESSAGE_BYTES) throw tooLarge();
    if (isEventStream && (chunk.includes("\n\n") || chunk.includes("\n\r\n"))) bytes = 0;
    yield chunk;
  }
}

/** As much of `fetch` as the SDK uses. It follows no redirect, and refuses oversized messages. */
export function createFetch(dispatcher: Dispatcher): FetchLike {
  return async (address, init = {}) => {
    const url = new URL(address);
    const sent = new Headers(init.headers);
    if (!sent.has("user-agent")) sent.set("user-agent", "Casement");
    const { statusCode: status, ...response } = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: init.method ?? "GET",
      headers: sent,
      body: init.body?.toString(),
      signal: init.signal,
      // Calls have timeouts of their own, and streams are silent for as long as nothing happens.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    const headers = new Headers(response.headers as Record<string, string>);
    if (WITHOUT_BODY.includes(status)) return new Response(null, { status, headers });
    const isEventStream = headers.get("content-type")?.startsWith("text/event-stream") ?? false;
    return new Response(bounded(response.body, isEventStream) as never, { status, headers });
  };
}
