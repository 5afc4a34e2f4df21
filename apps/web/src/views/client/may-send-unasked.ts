import { socket } from "./socket.ts";
import type { ViewController } from "./view-controller.ts";

/** Counted over all of a conversation's views, so that a loop through new ones ends too. */
export const MAX_UNASKED_MESSAGES = 5;
/** Browsers count a click as recent for this long, so one that still counts after it is new. */
const ACTIVATION_MS = 5000;

/** Counts a trusted view's message against those that may go out with no act of the user's. */
export async function maySendUnasked({ id, scope, stage }: ViewController): Promise<boolean> {
  const wasClicked = stage.hasFocus && navigator.userActivation.isActive;
  const after = await socket().call("view.lastTyped", { viewId: id });
  const at = performance.now();
  const last = scope.unasked;
  const startsOver = last?.after !== after || (wasClicked && at - last.at > ACTIVATION_MS);
  const count = startsOver ? 1 : last.count + 1;
  scope.unasked = { after, count, at };
  return count <= MAX_UNASKED_MESSAGES;
}
