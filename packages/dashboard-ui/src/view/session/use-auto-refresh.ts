import { useEffect, useState } from "preact/hooks";
import type { Session } from "./session.ts";

const INTERVAL_MS = 10_000;

/** Refreshes on going live or coming back into view, then at intervals. Never while unseen. */
export function useAutoRefresh(session: Session): void {
  const isActive = useIsSeen() && session.state.live;
  useEffect(() => {
    if (!isActive) return;
    // A slow server gets one request at a time, not a growing queue.
    const refresh = (): unknown => session.state.pending ?? session.load();
    refresh();
    const timer = setInterval(refresh, INTERVAL_MS);
    return () => clearInterval(timer);
  }, [session, isActive]);
}

/** A frame that is scrolled out of the chat still counts as visible to the document. */
function useIsSeen(): boolean {
  const [isOnScreen, setIsOnScreen] = useState(false);
  const [isHidden, setIsHidden] = useState(document.hidden);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setIsOnScreen(!!entries.at(-1)?.isIntersecting),
    );
    const onChange = (): void => setIsHidden(document.hidden);
    observer.observe(document.body);
    document.addEventListener("visibilitychange", onChange);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", onChange);
    };
  }, []);
  return isOnScreen && !isHidden;
}
