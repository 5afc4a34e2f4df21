import { useState } from "react";

export interface Action {
  run(action: () => Promise<unknown>): Promise<void>;
  pending: boolean;
  /** Why the last run failed. */
  problem: string | undefined;
}

export function useAction(): Action {
  const [state, setState] = useState<{ pending: boolean; problem?: string }>({ pending: false });
  async function run(action: () => Promise<unknown>): Promise<void> {
    setState({ pending: true });
    try {
      await action();
      setState({ pending: false });
    } catch (error) {
      setState({ pending: false, problem: error instanceof Error ? error.message : String(error) });
    }
  }
  return { run, pending: state.pending, problem: state.problem };
}
