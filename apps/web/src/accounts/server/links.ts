import { createHash, randomBytes } from "node:crypto";
import type { Database } from "../../store/schema.ts";

const LINK_MS = 7 * 24 * 60 * 60 * 1000;

/** Only this is stored, so a copy of the store opens no account. */
export const tokenHash = (token: string): string =>
  createHash("sha256").update(token).digest("hex");

/** Returns the token. Without a user, it is one that makes the first admin. */
export async function issueLink(
  db: Database,
  { userId, issuedBy }: { userId?: string; issuedBy?: string } = {},
): Promise<string> {
  const token = randomBytes(24).toString("hex");
  await db
    .insertInto("auth_links")
    .values({
      token_hash: tokenHash(token),
      user_id: userId,
      issued_by: issuedBy,
      expires_at: Date.now() + LINK_MS,
    })
    .execute();
  return token;
}

/** In the fragment, a token reaches no proxy's log and no `Referer`. */
export function linkUrl(webUrl: string, page: "setup" | "invite" | "reset", token: string): string {
  return `${webUrl}/${page}#${token}`;
}

export function findLinkedPerson(
  db: Database,
  token: string,
): Promise<{ id: string; email: string; name: string } | undefined> {
  return db
    .selectFrom("auth_links")
    .innerJoin("auth_users", "auth_users.id", "auth_links.user_id")
    .select(["id", "email", "name"])
    .where("token_hash", "=", tokenHash(token))
    .where("expires_at", ">", Date.now())
    .executeTakeFirst();
}

/**
 * Deletes all of a person's links, or all setup links, and says whether the token was a live one.
 * Of two transactions that try this at once, the second waits for the first and then finds none.
 */
export async function spendLinks(
  db: Database,
  userId: string | null,
  token: string,
): Promise<boolean> {
  const spent = await db
    .deleteFrom("auth_links")
    .where("user_id", userId === null ? "is" : "=", userId)
    .returning(["token_hash", "expires_at"])
    .execute();
  return spent.some((link) => link.token_hash === tokenHash(token) && link.expires_at > Date.now());
}

export async function withdrawLinks(db: Database, userId: string): Promise<void> {
  await db.deleteFrom("auth_links").where("user_id", "=", userId).execute();
}
