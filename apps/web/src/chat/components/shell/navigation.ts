import { usePathname } from "next/navigation";
import { useSyncExternalStore } from "react";

const NAVIGATED = "casement:navigated";

export const conversationPath = (id: string): string => `/c/${id}`;

export const conversationIdIn = (path: string): string | undefined =>
  /^\/c\/([\w-]{1,64})$/.exec(path)?.[1];

/** Moves between chats. Unlike Next's router, it asks the server for nothing. */
export function navigate(path: string, { replace = false } = {}): void {
  history[replace || path === location.pathname ? "replaceState" : "pushState"](null, "", path);
  dispatchEvent(new Event(NAVIGATED));
}

function subscribe(listener: () => void): () => void {
  const controller = new AbortController();
  for (const type of [NAVIGATED, "popstate"])
    addEventListener(type, listener, { signal: controller.signal });
  return () => controller.abort();
}

/** The address bar's path. Next's own follows in a transition, which a streaming answer can delay. */
export function usePath(): string {
  const routed = usePathname();
  return useSyncExternalStore(
    subscribe,
    () => location.pathname,
    () => routed,
  );
}
