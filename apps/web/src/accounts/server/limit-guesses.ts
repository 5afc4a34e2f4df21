import type { Allowance, RateLimits } from "./rate-limits.ts";
import { refusal } from "./refusal.ts";

const WINDOW_MS = 15 * 60 * 1000;

export interface Guesser {
  address: string;
  /** The account whose password is being tried, if it is one. */
  account?: string;
}

/**
 * In this order, one address is stopped long before it could lock an account's owner out, and many
 * addresses together still get few guesses.
 */
function allowancesOf({ address, account }: Guesser): Allowance[] {
  const allow = (max: number, ...key: string[]): Allowance => ({ key, max, windowMs: WINDOW_MS });
  const fromAddress = allow(50, "address", address);
  if (!account) return [fromAddress];
  return [fromAddress, allow(10, "pair", address, account), allow(100, "account", account)];
}

/** Counts an attempt before it runs, so that a burst gains nothing, and forgives one that succeeds. */
export async function limitGuesses<Result>(
  limits: RateLimits,
  guesser: Guesser,
  attempt: () => Promise<Result>,
): Promise<Result> {
  const allowances = allowancesOf(guesser);
  for (const allowance of allowances) {
    if (!(await limits.take(allowance))) throw refusal("rate-limited", "tooManyAttempts");
  }
  const result = await attempt();
  for (const allowance of allowances) await limits.giveBack(allowance);
  return result;
}
