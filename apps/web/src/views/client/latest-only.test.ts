import { expect, test } from "vitest";
import { latestOnly } from "./latest-only.ts";

test("of the calls made while one runs, only the last is carried out, even after a failure", async () => {
  const first = Promise.withResolvers();
  const done = [];
  const save = latestOnly(async (value) => {
    done.push(value);
    if (value === 1) await first.promise;
  }, 0);

  const failing = save(1);
  await expect.poll(() => done).toEqual([1]);
  const later = [save(2), save(3)];
  first.reject(new Error("Lost"));
  await expect(failing).rejects.toThrow("Lost");
  await Promise.all(later);
  expect(done).toEqual([1, 3]);
});
