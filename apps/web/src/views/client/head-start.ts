import { hasView, type ToolCall } from "../../servers/tool-call.ts";

/** A view that takes longer than this to start is waited for no more. */
const MAX_WAIT_MS = 150;
/** From a view's hearing of its call to its first frame. */
const DRAWING_MS = 20;

const starting = new Map<string, PromiseWithResolvers<void>>();

function endAfter(viewId: string, ms: number): void {
  setTimeout(() => {
    starting.get(viewId)?.resolve();
    starting.delete(viewId);
  }, ms);
}

/** A new view shares the processor with the page, so what else the page has to do lets it go first. */
export function giveHeadStart(call: ToolCall): void {
  if (!hasView(call) || starting.has(call.id)) return;
  starting.set(call.id, Promise.withResolvers());
  endAfter(call.id, MAX_WAIT_MS);
}

export const markStarted = (viewId: string): void => endAfter(viewId, DRAWING_MS);

/** Absent while no view is starting. */
export function headStarts(): Promise<unknown> | undefined {
  if (starting.size > 0) return Promise.all(starting.values().map(({ promise }) => promise));
}
