import { useSyncExternalStore } from "react";
import { SOCKET_PATH } from "../frames.ts";
import { LiveClient } from "../live-client.ts";
import type { Methods } from "../method.ts";

let client: LiveClient | undefined;

/**
 * The tab's socket, opened on first use; call it from effects and handlers, not while rendering.
 * A feature names its own methods: `live<ViewMethods>().call("view.open", …)`.
 */
export function live<M extends Methods>(): LiveClient<M> {
  client ??= new LiveClient(location.origin.replace(/^http/, "ws") + SOCKET_PATH);
  return client as LiveClient<M>;
}

const subscribe = (listener: () => void): (() => void) => live().onConnectionChange(listener);

export function useConnected(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => client?.connected ?? false,
    () => false,
  );
}
