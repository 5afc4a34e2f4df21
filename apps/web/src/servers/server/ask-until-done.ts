import type { Elicitation, ElicitationAnswer } from "../question.ts";
import type { CallOptions } from "../servers.ts";

/** Tells when the user has finished at the page that an elicitation sent them to. */
export interface Completions {
  on(event: "completed", listener: (elicitationId: string) => void): unknown;
  off(event: "completed", listener: (elicitationId: string) => void): unknown;
}

/** Asks the user. Finishing at the page of a URL elicitation counts as accepting it. */
export async function askUntilDone(
  request: Elicitation,
  completions: Completions,
  { onElicit, signal }: CallOptions,
): Promise<ElicitationAnswer> {
  if (!onElicit) return { action: "cancel" };
  if (request.mode !== "url") return onElicit(request, signal);

  const done = new AbortController();
  const { promise, resolve } = Promise.withResolvers<ElicitationAnswer>();
  const listener = (id: string): void => {
    if (id === request.elicitationId) resolve({ action: "accept" });
  };
  completions.on("completed", listener);
  try {
    const answer = onElicit(request, AbortSignal.any([signal, done.signal]));
    return { action: (await Promise.race([promise, answer])).action };
  } finally {
    completions.off("completed", listener);
    done.abort();
  }
}
