import { useCallback, useState } from "react";
import { LiveError } from "../../live/live-error.ts";
import { useStrings } from "../../ui/use-strings.ts";
import { strings } from "./strings.ts";

export interface Attempt {
  attempt(action: () => Promise<unknown>): Promise<void>;
  pending: boolean;
  /** Why the last attempt failed, in words for the user. */
  problem: string | undefined;
  dismiss(): void;
}

/** `known` has words for the errors that name their problem in `data`. */
export function useAttempt(known: Partial<Record<string, string>> = {}): Attempt {
  const t = useStrings(strings);
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<Error>();

  const attempt = useCallback(async (action: () => Promise<unknown>): Promise<void> => {
    setError(undefined);
    setPending(true);
    try {
      await action();
    } catch (cause) {
      setError(cause instanceof Error ? cause : new Error(String(cause)));
    } finally {
      setPending(false);
    }
  }, []);

  const translated: Partial<Record<string, string>> = { ...t.problem, ...known };
  const problem =
    (error instanceof LiveError && (translated[String(error.data)] ?? translated[error.code])) ||
    error?.message;
  return { attempt, pending, problem, dismiss: () => setError(undefined) };
}
