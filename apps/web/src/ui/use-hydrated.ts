import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** False in the server's HTML, where no handler listens yet. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
