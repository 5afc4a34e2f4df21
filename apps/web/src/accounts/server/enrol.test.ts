import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryDatabase } from "../../store/testing/temporary-database.ts";
import { createFirstAdmin, redeemLink } from "./enrol.ts";
import { issueLink } from "./links.ts";
import { listPeople } from "./list-people.ts";
import { insertPerson } from "./person-rows.ts";

const form = { name: "A", email: "a@example.com", password: "long enough to pass" };

test("a wrong setup token spends nothing, and one issued late makes no second admin", async () => {
  const db = await temporaryDatabase();
  const token = await issueLink(db);
  await expect(createFirstAdmin(db, { ...form, token: "wrong" })).rejects.toThrow("token is wrong");
  await expect(redeemLink(db, { ...form, token })).rejects.toThrow("This link");
  await createFirstAdmin(db, { ...form, token });

  const late = { ...form, email: "b@example.com", token: await issueLink(db) };
  await expect(createFirstAdmin(db, late)).rejects.toThrow("token is wrong");
  expect(await listPeople(db)).toMatchObject([
    { email: form.email, isAdmin: true, status: "active" },
  ]);
});

test("links expire after seven days", async () => {
  const db = await temporaryDatabase();
  const setup = await issueLink(db);
  const now = Date.now();
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(now + 7 * 24 * 60 * 60 * 1000);
  await expect(createFirstAdmin(db, { ...form, token: setup })).rejects.toThrow("expired");

  const userId = await insertPerson(db, { email: form.email, name: "", isAdmin: false });
  const token = await issueLink(db, { userId });
  vi.setSystemTime(now + 14 * 24 * 60 * 60 * 1000);
  await expect(redeemLink(db, { ...form, token })).rejects.toThrow("expired");
  expect(await listPeople(db)).toMatchObject([{ status: "expired" }]);
});
