import { once } from "node:events";
import type { WebSocketServer } from "ws";
import type { ServerFrame } from "./frames.ts";

/** Asks every tab to reconnect once it has no call in flight, and waits for them to go. */
export async function moveTabs(tabs: WebSocketServer, withinMs: number): Promise<void> {
  const signal = AbortSignal.timeout(withinMs);
  const gone = [...tabs.clients].map((tab) => {
    tab.send(JSON.stringify({ id: 0, event: "move" } satisfies ServerFrame));
    return once(tab, "close", { signal });
  });
  await Promise.allSettled(gone);
}
