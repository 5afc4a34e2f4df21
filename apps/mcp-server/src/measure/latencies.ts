const SHORTEST_MS = 0.01;
const GROWTH = 1.04;
const BUCKETS = 420;

/**
 * Durations from 10 µs to two minutes, each kept to within 2%. Node's own histogram would do,
 * but merging a chart's worth of those takes longer than all the rest of a request.
 */
export class Latencies {
  readonly #counts = new Uint32Array(BUCKETS);
  #total = 0;

  record(milliseconds: number): void {
    const bucket = Math.round(Math.log(milliseconds / SHORTEST_MS) / Math.log(GROWTH));
    this.#count(Math.min(Math.max(bucket, 0), BUCKETS - 1), 1);
  }

  add(other: Latencies): void {
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      this.#count(bucket, other.#counts[bucket] ?? 0);
    }
  }

  /** The duration in milliseconds that this share of requests did not exceed. */
  percentile(percent: number): number | null {
    if (!this.#total) return null;
    let remaining = Math.ceil((this.#total * percent) / 100);
    let bucket = -1;
    while (remaining > 0) remaining -= this.#counts[++bucket] ?? remaining;
    return Number((SHORTEST_MS * GROWTH ** bucket).toPrecision(3));
  }

  #count(bucket: number, count: number): void {
    this.#counts[bucket] = (this.#counts[bucket] ?? 0) + count;
    this.#total += count;
  }
}
