import { createHmac } from "node:crypto";
import type { Database } from "../../store/schema.ts";

export interface Allowance {
  /** What is counted, such as `["turns", userId]`. */
  key: string[];
  max: number;
  windowMs: number;
}

/** Counts in the store, in one statement, so that replicas and restarts share every count. */
export class RateLimits {
  readonly #db: Database;
  readonly #secret: string;

  constructor(db: Database, secret: string) {
    this.#db = db;
    this.#secret = secret;
  }

  /** Counts one use, and says whether it was within the allowance. */
  async take(allowance: Allowance): Promise<boolean> {
    const now = Date.now();
    const resetsAt = now + allowance.windowMs;
    const { count } = await this.#db
      .insertInto("rate_limits")
      .values({ key: this.#keyOf(allowance), count: 1, resets_at: resetsAt })
      .onConflict((conflict) =>
        conflict.column("key").doUpdateSet((eb) => {
          const ifRunning = eb.case().when("rate_limits.resets_at", ">", now);
          return {
            count: ifRunning
              .then(eb("rate_limits.count", "+", 1))
              .else(1)
              .end(),
            resets_at: ifRunning
              .then(eb.ref("rate_limits.resets_at"))
              .else(eb.ref("excluded.resets_at"))
              .end(),
          };
        }),
      )
      .returning("count")
      .executeTakeFirstOrThrow();
    return count <= allowance.max;
  }

  async giveBack(allowance: Allowance): Promise<void> {
    await this.#db
      .updateTable("rate_limits")
      .set((eb) => ({ count: eb("count", "-", 1) }))
      .where("key", "=", this.#keyOf(allowance))
      .where("count", ">", 0)
      .execute();
  }

  async dropExpired(): Promise<void> {
    await this.#db.deleteFrom("rate_limits").where("resets_at", "<", Date.now()).execute();
  }

  /** Keys hold addresses and whatever was typed as an email, neither of which is ours to keep. */
  #keyOf({ key }: Allowance): string {
    return createHmac("sha256", this.#secret).update(JSON.stringify(key)).digest("base64url");
  }
}
