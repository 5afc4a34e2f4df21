import type { Logger } from "@casement/service";
import { LiveError } from "../../live/live-error.ts";
import type { OwnedView } from "./view-services.ts";

interface Action {
  method: string;
  tool?: string;
}

export const aboutView = ({ id, userId, conversationId, server }: OwnedView): object => ({
  userId,
  conversationId,
  viewId: id,
  server,
});

/** One line for something that a view asked for. It never holds arguments or results. */
export function audit(
  log: Logger,
  view: OwnedView,
  entry: Action & { outcome: string; ms?: number },
): void {
  log.info({ audit: "view-call", ...aboutView(view), ...entry }, "view call");
}

/** Runs `work` and writes its line, however it ends. */
export async function audited<Result extends object>(
  log: Logger,
  view: OwnedView,
  { signal, ...action }: Action & { signal: AbortSignal },
  work: () => Promise<Result>,
): Promise<Result> {
  const start = performance.now();
  let outcome = "ok";
  try {
    const result = await work();
    if ("isError" in result && result.isError) outcome = "tool-error";
    return result;
  } catch (error) {
    outcome = signal.aborted ? "cancelled" : error instanceof LiveError ? error.code : "internal";
    throw error;
  } finally {
    audit(log, view, { ...action, outcome, ms: Math.round(performance.now() - start) });
  }
}
