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

/** Keeps the cookies of better-auth's answer. Its body holds the session's token, and is dropped. */
async function cookiesOf(answer: Promise<{ headers: Headers }>): Promise<string[]> {
  try {
    return (await answer).headers.getSetCookie();
  } catch (error) {
    const problem = isAPIError(error) && PROBLEMS[error.body?.code ?? ""];
    throw problem ? refusal("forbidden", problem) : error;
  }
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

  signIn(body: { email: string; password: string }): Promise<string[]> {
    return cookiesOf(this.#auth.api.signInEmail({ body, returnHeaders: true }));
  }

  async signOut(headers: Headers): Promise<string[]> {
    const current = await this.#auth.api.getSession({ headers });
    // better-auth reports success even if the store fails to forget the session.
    if (current)
      await this.#db.deleteFrom("auth_sessions").where("id", "=", current.session.id).execute();
    return cookiesOf(this.#auth.api.signOut({ headers, returnHeaders: true }));
  }

  /** Ends every other session of this person. */
  async changePassword(
    headers: Headers,
    body: { currentPassword: string; newPassword: string },
  ): Promise<void> {
    await cookiesOf(this.#auth.api.changePassword({ body, headers, returnHeaders: true }));
    await this.#auth.api.revokeOtherSessions({ headers });
  }

  async dropExpired(): Promise<void> {
    const now = new Date().toISOString();
    await this.#db.deleteFrom("auth_sessions").where("expires_at", "<", now).execute();
  }
}
