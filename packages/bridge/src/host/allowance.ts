/** A token bucket. It starts full and refills at a steady rate. */
export class Allowance {
  readonly #burst: number;
  readonly #perSecond: number;
  #left: number;
  #countedAt = performance.now();

  constructor({ burst, perSecond }: { burst: number; perSecond: number }) {
    this.#burst = burst;
    this.#perSecond = perSecond;
    this.#left = burst;
  }

  /** Spends `cost`, if that much is left. */
  take(cost = 1): boolean {
    const now = performance.now();
    this.giveBack(((now - this.#countedAt) / 1000) * this.#perSecond);
    this.#countedAt = now;
    if (cost > this.#left) return false;
    this.#left -= cost;
    return true;
  }

  giveBack(amount = 1): void {
    this.#left = Math.min(this.#burst, this.#left + amount);
  }
}
