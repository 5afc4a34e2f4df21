import { type ComponentType, type ReactNode, useEffect, useSyncExternalStore } from "react";

export type OnDemand<Props> = ((props: Props) => ReactNode) & { preload(): void };

/**
 * A component whose code is fetched on first use, or sooner by `preload`. React's `lazy` would hold
 * its fallback for 300 ms even when the code is at hand, and take the page down if the fetch failed.
 * Here the fallback stays, and the next use tries again.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Fallback?: ComponentType<Props>,
): OnDemand<Props> {
  const listeners = new Set<() => void>();
  let loaded: ComponentType<Props> | undefined;

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function preload(): void {
    if (loaded) return;
    load().then((component) => {
      loaded = component;
      for (const listener of listeners) listener();
    }, console.error);
  }

  function Loader(props: Props): ReactNode {
    const Shown = useSyncExternalStore(
      subscribe,
      () => loaded ?? Fallback,
      () => Fallback,
    );
    useEffect(preload, []);
    return Shown && <Shown {...props} />;
  }

  return Object.assign(Loader, { preload });
}
