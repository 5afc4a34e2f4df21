import { hashPassword } from "better-auth/crypto";
import { LOCAL_USER } from "../../live/method.ts";
import type { Database } from "../../store/schema.ts";
import { passBelongings } from "./belongings.ts";
import { findLinkedPerson, spendLinks } from "./links.ts";
import { hasPeople, insertPassword, insertPerson, lockOut } from "./person-rows.ts";
import { refusal } from "./refusal.ts";

interface Enrolment {
  token: string;
  password: string;
}

/** Spends every replica's setup token at once, and hands the admin what the local user had. */
export async function createFirstAdmin(
  db: Database,
  { token, password, email, name }: Enrolment & { email: string; name: string },
): Promise<void> {
  const hash = await hashPassword(password);
  await db.transaction().execute(async (trx) => {
    // A replica that starts at just this moment can add a token after the others are spent.
    const isFirst = (await spendLinks(trx, null, token)) && !(await hasPeople(trx));
    const id = isFirst && (await insertPerson(trx, { email, name, isAdmin: true }));
    if (!id) throw refusal("forbidden", "deadToken");
    await insertPassword(trx, id, hash);
    await passBelongings(trx, LOCAL_USER.id, id);
  });
}

/** Accepts an invitation or completes a reset. The new password is then the only way in. */
export async function redeemLink(
  db: Database,
  { token, password, name }: Enrolment & { name?: string },
): Promise<{ id: string; email: string }> {
  const person = await findLinkedPerson(db, token);
  if (!person) throw refusal("forbidden", "deadLink");
  const hash = await hashPassword(password);
  await db.transaction().execute(async (trx) => {
    if (!(await spendLinks(trx, person.id, token))) throw refusal("forbidden", "deadLink");
    await lockOut(trx, person.id);
    await insertPassword(trx, person.id, hash);
    if (name)
      await trx.updateTable("auth_users").set({ name }).where("id", "=", person.id).execute();
  });
  return person;
}
