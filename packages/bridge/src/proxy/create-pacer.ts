export interface Pace {
  /** How many items may pass in one period. */
  burst: number;
  periodMs: number;
  /** How many more may wait their turn. Any beyond that are dropped. */
  backlog: number;
}

/** Passes items on in order: at once while they are few, and at a steady rate in a flood. */
export function createPacer<Item>(pace: Pace, pass: (item: Item) => void): (item: Item) => void {
  const waiting: Item[] = [];
  let periodEnd = 0;
  let allowance = 0;

  function drain(): void {
    const now = performance.now();
    if (now >= periodEnd) {
      periodEnd = now + pace.periodMs;
      allowance = pace.burst;
    }
    for (const item of waiting.splice(0, allowance)) {
      allowance--;
      pass(item);
    }
    if (waiting.length > 0) setTimeout(drain, periodEnd - now);
  }

  return (item) => {
    // Where items wait already, a timer is on its way.
    if (waiting.length < pace.backlog && waiting.push(item) === 1) drain();
  };
}
