import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from "react";
import { sidebarPreference } from "./sidebar-preference.ts";

/** Tailwind's `md`. */
const WIDE = "(min-width: 48rem)";

export interface SidebarState {
  /** Beside the chat, in a wide window. */
  pinned: boolean;
  /** Over the chat, in a narrow one. */
  drawer: boolean;
  setOpen(open: boolean): void;
  closeDrawer(): void;
}

export function useSidebar(pinnedAtFirst: boolean): SidebarState {
  const [drawer, setDrawer] = useState(false);
  const pinned = useSyncExternalStore(
    sidebarPreference.subscribe,
    () => sidebarPreference.get() === "shown",
    () => pinnedAtFirst,
  );

  useEffect(() => {
    const query = matchMedia(WIDE);
    const close = (): void => setDrawer(false);
    query.addEventListener("change", close);
    return () => query.removeEventListener("change", close);
  }, []);

  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-sidebar", pinned);
  }, [pinned]);

  return {
    pinned,
    drawer,
    setOpen(open) {
      if (matchMedia(WIDE).matches) sidebarPreference.choose(open ? "shown" : "hidden");
      else setDrawer(open);
    },
    closeDrawer: () => setDrawer(false),
  };
}
