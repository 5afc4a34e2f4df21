import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useConnected } from "../../../live/components/live.ts";
import { IconButton } from "../../../ui/icon-button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { usePageInfo } from "../page-context.ts";
import type { Attempt } from "../use-attempt.ts";
import { strings } from "./strings.ts";

/** A shorter break mends itself before the user needs to know. */
const OFFLINE_GRACE_MS = 2000;

/** Views read it, to stay clear of the composer. */
function publishHeight(dock: HTMLDivElement): () => void {
  const { style } = document.documentElement;
  const resizes = new ResizeObserver(() =>
    style.setProperty("--composer-height", `${dock.offsetHeight}px`),
  );
  resizes.observe(dock);
  return () => {
    resizes.disconnect();
    style.removeProperty("--composer-height");
  };
}

function useOffline(): boolean {
  const connected = useConnected();
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    if (connected) return;
    const timer = setTimeout(() => setOverdue(true), OFFLINE_GRACE_MS);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [connected]);
  return overdue;
}

/** The foot of the chat: whatever stands in the way of sending, then the composer. */
export function ComposerDock({
  request,
  children,
}: {
  request: Attempt;
  children: ReactNode;
}): ReactNode {
  const t = useStrings(strings);
  const { models } = usePageInfo();
  const offline = useOffline();
  return (
    <div ref={publishHeight} className="composer-dock relative z-40 shrink-0 bg-primary">
      <div className="mx-auto flex max-w-200 flex-col gap-2 px-3 pb-3 sm:px-4 sm:pb-4">
        {offline && <Notice tone="warning">{t.reconnecting}</Notice>}
        {request.problem && (
          <Notice
            tone="danger"
            actions={
              <IconButton size="sm" label={t.dismiss} onClick={request.dismiss}>
                <X />
              </IconButton>
            }
          >
            <p className="max-h-32 overflow-y-auto whitespace-pre-line">{request.problem}</p>
          </Notice>
        )}
        {children}
        {models.length === 0 && (
          <p className="px-4 text-center text-tertiary text-xs">{t.addModel}</p>
        )}
      </div>
    </div>
  );
}
