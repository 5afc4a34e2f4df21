import { useCallback, useSyncExternalStore } from "react";
import type { CallSource, ToolCall } from "../tool-call.ts";

const FRAME_MS = 16;

/** Follows a call. Its result is drawn a frame late, which leaves that frame to the call's view. */
export function useCall(calls: CallSource, id: string): ToolCall | undefined {
  const subscribe = useCallback(
    (redraw: () => void) =>
      calls.subscribe(id, () => (calls.get(id)?.result ? setTimeout(redraw, FRAME_MS) : redraw())),
    [calls, id],
  );
  return useSyncExternalStore(subscribe, () => calls.get(id));
}
