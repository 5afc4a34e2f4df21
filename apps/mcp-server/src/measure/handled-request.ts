/** `rejected` is the caller's mistake, like HTTP's 4xx. `failed` is this server's, like 5xx. */
export const OUTCOMES = ["ok", "rejected", "failed"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface HandledRequest {
  /** One of this server's own tools, never a name that a caller made up. */
  tool?: string;
  outcome: Outcome;
  milliseconds: number;
}
