/**
 * Runs `work` one call at a time, `pauseMs` apart. Of the calls made meanwhile only the last runs,
 * and they all share its outcome.
 */
export function latestOnly<Value>(
  work: (value: Value) => Promise<void>,
  pauseMs: number,
): (value: Value) => Promise<void> {
  let free: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | undefined;
  let latest: Value;
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, pauseMs));

  return (value) => {
    latest = value;
    if (!waiting) {
      waiting = free.then(() => {
        waiting = undefined;
        return work(latest);
      });
      free = waiting.then(pause, pause);
    }
    return waiting;
  };
}
