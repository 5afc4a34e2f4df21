import type { IncomingMessage } from "node:http";
import { type Auth, betterAuth } from "better-auth";
import { isAPIError } from "better-auth/api";
import type { PageInfo } from "../../live/page-info.ts";
import type { Database } from "../../store/schema.ts";
import type { Problem } from "../problems.ts";
import { authOptions } from "./auth-options.ts";
import type { AccountsOptions } from "./open-accounts.ts";
import { refusal } from "./refusal.ts";

const PROBLEMS: Partial<Record<string, Problem>> = {
  INVALID_EMAIL_OR_PASSWORD: "wrongSignIn",
  PASSWORD_TOO_LONG: "badPassword",
  INVALID_PASSWORD: "wrongPassword",
  CREDENTIAL_ACCOUNT_NOT_FOUND: "noPassword",
};

function explain(error: unknown): never {
  const problem = isAPIError(error) && PROBLEMS[error.body?.code ?? ""];
  throw problem ? refusal("forbidden", problem) : error;
}

/** Methods that begin or end a session return the `Set-Cookie` values that say so. */
export class Sessions {
  readonly #auth: Auth<ReturnType<typeof authOptions>>;
  readonly #db: Database;

  constructor(options: AccountsOptions) {
    this.#auth = betterAuth(authOptions(options));
    this.#db = options.db;
  }

  readonly authenticate = async (
    request: Pick<IncomingMessage, "headers">,
  ): Promise<PageInfo["user"] | undefined> => {
    const headers = new Headers({ cookie: request.headers.cookie ?? "" });
    const { user } = (await this.#auth.api.getSession({ headers })) ?? {};
    return user && { id: user.id, isAdmin: user.isAdmin === true, name: user.name || user.email };
  };

  async signIn(body: { email: string; password: string }): Promise<string[]> {
    const tried = await this.#db
      .selectFrom("auth_credentials")
      .innerJoin("auth_users", "auth_users.id", "user_id")
      .select("password")
      .where("email", "=", body.email)
      .where("provider_id", "=", "credential")
      .executeTakeFirst();
    const { headers, response } = await this.#auth.api
      .signInEmail({ body, returnHeaders: true })
      .catch(explain);

    // Checking a password takes long enough for a reset to come between. A write waits for one.
    const { numUpdatedRows } = await this.#db
      .updateTable("auth_credentials")
      .set({ updated_at: new Date().toISOString() })
      .where("user_id", "=", response.user.id)
      .where("password", "=", tried?.password ?? "")
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0n) return headers.getSetCookie();
    throw refusal("forbidden", "wrongSignIn");
  }

  async signOut(headers: Headers): Promise<string[]> {
    const current = await this.#auth.api.getSession({ headers });
    // better-auth reports success even if the store fails to forget the session.
    if (current)
      await this.#db.deleteFrom("auth_sessions").where("id", "=", current.session.id).execute();
    return (await this.#auth.api.signOut({ headers, returnHeaders: true })).headers.getSetCookie();
  }

  /** Ends every other session of this person. */
  async changePassword(
    headers: Headers,
    body: { currentPassword: string; newPassword: string },
  ): Promise<void> {
    await this.#auth.api.changePassword({ body, headers }).catch(explain);
    await this.#auth.api.revokeOtherSessions({ headers });
  }

  async dropExpired(): Promise<void> {
    const now = new Date().toISOString();
    await this.#db.deleteFrom("auth_sessions").where("expires_at", "<", now).execute();
  }
}
