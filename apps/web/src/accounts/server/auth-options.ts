import { randomUUID } from "node:crypto";
import type { BetterAuthOptions } from "better-auth";
import { CamelCasePlugin } from "kysely";
import { PASSWORD_LENGTH } from "../password-length.ts";
import type { AccountsOptions } from "./open-accounts.ts";

const SESSION_SECONDS = 30 * 24 * 60 * 60;

/** better-auth checks passwords, speaks OIDC and keeps sessions. Its own routes are not mounted. */
export function authOptions({ db, webUrl, secret, log }: AccountsOptions) {
  const secure = webUrl.startsWith("https:");
  return {
    baseURL: webUrl,
    secret,
    // "sqlite" makes it write text and integers only, in SQL that PostgreSQL takes as it is.
    database: { db: db.withPlugin(new CamelCasePlugin()), type: "sqlite" },
    user: {
      modelName: "authUsers",
      additionalFields: { isAdmin: { type: "boolean", defaultValue: false, input: false } },
    },
    session: { modelName: "authSessions", expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    account: { modelName: "authCredentials", storeStateStrategy: "cookie" },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    // Ours holds across replicas, and knows which proxies to believe.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    advanced: {
      database: { validateSchema: false, generateId: () => randomUUID() },
      ipAddress: { disableIpTracking: true },
      // No other host can set a `__Host-` cookie, which is not so for the library's `__Secure-`.
      useSecureCookies: false,
      cookiePrefix: secure ? "__Host-casement" : "casement",
      defaultCookieAttributes: { secure },
    },
    logger: {
      level: "warn",
      // The details may hold tokens, so only an error's own words are kept.
      log: (_level, message, ...details: unknown[]) =>
        log.warn({ cause: details.find((detail) => detail instanceof Error)?.message }, message),
    },
  } satisfies BetterAuthOptions;
}
