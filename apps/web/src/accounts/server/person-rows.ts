import { randomUUID } from "node:crypto";
import type { Database } from "../../store/schema.ts";

function newRow(): { id: string; created_at: string; updated_at: string } {
  const now = new Date().toISOString();
  return { id: randomUUID(), created_at: now, updated_at: now };
}

/** Returns the new person's id, or nothing if the email is taken. */
export async function insertPerson(
  db: Database,
  { email, name, isAdmin }: { email: string; name: string; isAdmin: boolean },
): Promise<string | undefined> {
  const inserted = await db
    .insertInto("auth_users")
    .values({ ...newRow(), email, name, email_verified: 0, is_admin: isAdmin ? 1 : 0 })
    .onConflict((conflict) => conflict.column("email").doNothing())
    .returning("id")
    .executeTakeFirst();
  return inserted?.id;
}

export async function insertPassword(db: Database, userId: string, hash: string): Promise<void> {
  await db
    .insertInto("auth_credentials")
    .values({
      ...newRow(),
      user_id: userId,
      provider_id: "credential",
      account_id: userId,
      password: hash,
    })
    .execute();
}

/** Takes away every way into an account, and the links with which its holder could enter others. */
export async function lockOut(db: Database, userId: string): Promise<void> {
  // Credentials go first: a sign-in that is under way looks at them after it has made its session.
  for (const table of ["auth_credentials", "auth_sessions", "auth_links"] as const) {
    await db.deleteFrom(table).where("user_id", "=", userId).execute();
  }
  await db.deleteFrom("auth_links").where("issued_by", "=", userId).execute();
}

export async function hasPeople(db: Database): Promise<boolean> {
  return !!(await db.selectFrom("auth_users").select("id").limit(1).executeTakeFirst());
}
