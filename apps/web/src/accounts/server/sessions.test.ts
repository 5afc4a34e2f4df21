import { sql } from "kysely";
import { expect, test } from "vitest";
import { temporaryDatabase } from "../../store/testing/temporary-database.ts";
import { createFirstAdmin } from "./enrol.ts";
import { issueLink } from "./links.ts";
import { Sessions } from "./sessions.ts";

const form = { name: "A", email: "a@example.com", password: "long enough to pass" };

async function withAdmin() {
  const db = await temporaryDatabase();
  await createFirstAdmin(db, { ...form, token: await issueLink(db) });
  const secret = "a secret for tests, long enough to pass";
  const sessions = new Sessions({ db, secret, webUrl: "http://localhost", log: { warn() {} } });
  return { db, sessions };
}

test("a sign-in fails if its password is taken away while it is being checked", async () => {
  const { db, sessions } = await withAdmin();
  await sql`create trigger reset before insert on auth_sessions begin delete from auth_credentials; end`.execute(
    db,
  );
  await expect(sessions.signIn(form)).rejects.toThrow("password is wrong");
});

test("a session that has run out lets nobody in, and only such sessions are swept", async () => {
  const { db, sessions } = await withAdmin();
  const signIn = async () => ({
    headers: { cookie: (await sessions.signIn(form))[0].split(";")[0] },
  });
  const [old] = [await signIn(), await signIn()];
  await db
    .updateTable("auth_sessions")
    .set({ expires_at: new Date(0).toISOString() })
    .execute();
  const fresh = await signIn();

  expect(await sessions.authenticate(old)).toBeUndefined();
  await sessions.dropExpired();
  expect(await db.selectFrom("auth_sessions").select("id").execute()).toHaveLength(1);
  expect(await sessions.authenticate(fresh)).toMatchObject({ name: "A", isAdmin: true });
});
