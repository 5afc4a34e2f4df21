import { useSyncExternalStore } from "react";

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** The token in the address's fragment, without any full stop or bracket that was copied with it. */
export function useLinkToken(): string | undefined {
  return useSyncExternalStore(
    subscribe,
    () => /\w+/.exec(location.hash)?.[0] ?? "",
    () => undefined,
  );
}
