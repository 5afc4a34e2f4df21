import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryDatabase } from "../../store/testing/temporary-database.ts";
import { limitGuesses } from "./limit-guesses.ts";
import { RateLimits } from "./rate-limits.ts";

/** Makes attempts, and counts those that were let through. */
async function counter() {
  const limits = new RateLimits(await temporaryDatabase(), "secret");
  return async (times, guesser, succeed = false) => {
    const attempt = vi.fn(async () => succeed || Promise.reject(new Error("wrong")));
    for (let n = 0; n < times; n++) await limitGuesses(limits, guesser(n), attempt).catch(() => {});
    return attempt.mock.calls.length;
  };
}

test("one address gets 50 guesses over all accounts, and one account 100 from all addresses", async () => {
  const tried = await counter();
  expect(await tried(60, (n) => ({ address: "one", account: `${n}` }))).toBe(50);
  expect(await tried(110, (n) => ({ address: `${n}`, account: "one" }))).toBe(100);
});

test("one address cannot lock an owner out, and its own count ends after 15 minutes", async () => {
  const tried = await counter();
  const stranger = () => ({ address: "stranger", account: "owner" });
  expect(await tried(110, stranger)).toBe(10);
  expect(await tried(1, () => ({ address: "home", account: "owner" }))).toBe(1);

  vi.setSystemTime(Date.now() + 15 * 60 * 1000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await tried(11, stranger)).toBe(10);
});

test("sign-ins that succeed are not counted, so an office can share an address", async () => {
  const tried = await counter();
  expect(await tried(60, () => ({ address: "office", account: "one" }), true)).toBe(60);
});
