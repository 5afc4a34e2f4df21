import { memo, type ReactNode, useCallback, useSyncExternalStore } from "react";
import { CallRow } from "./call-row.tsx";
import { useTranscriptActions } from "./transcript-actions.ts";

/** One call of a tool: its view or its row, then whatever it asks of the user. */
export const Call = memo(function Call({ id }: { id: string }): ReactNode {
  const { calls } = useTranscriptActions();
  const subscribe = useCallback(
    (listener: () => void) => calls.subscribe(id, listener),
    [calls, id],
  );
  const call = useSyncExternalStore(subscribe, () => calls.get(id));
  if (!call) return null;
  return (
    <div className="flex flex-col gap-2">
      <CallRow call={call} />
    </div>
  );
});
