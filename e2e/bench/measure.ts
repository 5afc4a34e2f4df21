import type { Browser } from "@playwright/test";

export interface Bench {
  browser: Browser;
  /** Ends what the measure started. */
  cleanup: AsyncDisposableStack;
}

/** Milliseconds on both hosts. `goal` is how many times faster Casement should be. */
export interface Comparison {
  label: string;
  goal: number;
  baseline: number[];
  casement: number[];
}

/** Casement alone. `limit` is the most that the median should be. */
export interface Figure {
  label: string;
  unit: "ms" | "MB" | "kB" | "×" | "";
  samples: number[];
  limit?: number;
}

export type Measure = (bench: Bench) => Promise<(Comparison | Figure)[]>;

export function quantile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.round((samples.length - 1) * share)] ?? Number.NaN;
}

export const median = (samples: number[]): number => quantile(samples, 0.5);

/**
 * Samples each subject once a round, forwards and backwards in turn, so that a change in the
 * machine's load falls on all alike. The first `warmUps` rounds are thrown away.
 */
export async function interleave<Subject, Sample>(
  subjects: Subject[],
  { rounds, warmUps = 1 }: { rounds: number; warmUps?: number },
  sample: (subject: Subject) => Promise<Sample>,
): Promise<{ subject: Subject; samples: Sample[] }[]> {
  const series = subjects.map((subject) => ({ subject, samples: [] as Sample[] }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { subject, samples } of round % 2 ? series.toReversed() : series) {
      const taken = await sample(subject);
      if (round >= 0) samples.push(taken);
    }
  }
  return series;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
