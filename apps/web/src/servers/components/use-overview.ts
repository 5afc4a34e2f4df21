import { useSyncExternalStore } from "react";
import { live } from "../../live/components/live.ts";
import type { Overview } from "../overview.ts";
import type { ServerMethods } from "../server/server-methods.ts";

/** One subscription, however many components read it. */
function overviewHook(details: boolean): () => Overview | undefined {
  const listeners = new Set<() => void>();
  let overview: Overview | undefined;
  let unsubscribe: (() => void) | undefined;

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    unsubscribe ??= live<ServerMethods>().subscribe("servers.watch", { details }, (next) => {
      overview = next;
      for (const each of listeners) each();
    });
    return () => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      unsubscribe?.();
      unsubscribe = undefined;
    };
  }

  return function useServers() {
    return useSyncExternalStore(
      subscribe,
      () => overview,
      () => undefined,
    );
  };
}

/** The user's servers with their apps and prompts, kept current. Undefined until first heard. */
export const useOverview = overviewHook(false);

/** The same, with every tool. */
export const useDetailedOverview = overviewHook(true);
