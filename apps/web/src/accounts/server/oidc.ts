import { betterAuth, type ValidateUserInfoSource } from "better-auth";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import type { Problem } from "../problems.ts";
import { authOptions } from "./auth-options.ts";
import { withdrawLinks } from "./links.ts";
import type { AccountsOptions } from "./open-accounts.ts";
import { refusal } from "./refusal.ts";

export interface Oidc {
  /** Where to send the browser, and the cookies that tie the provider's answer to it. */
  begin(next: string): Promise<{ url: string | undefined; cookies: string[] }>;
  /** Takes the provider's answer, and redirects to `next` or back to the sign-in page. */
  finish(request: Request): Promise<Response>;
}

const NO_TOKENS = {
  accessToken: undefined,
  refreshToken: undefined,
  idToken: undefined,
  accessTokenExpiresAt: undefined,
  refreshTokenExpiresAt: undefined,
  scope: undefined,
};

/** A better-auth of its own, so that a provider which hangs holds up nobody's password or session. */
export function createOidc(options: AccountsOptions): Oidc | undefined {
  const { db, settings, log } = options;
  const { OIDC_ISSUER, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = settings;
  if (!OIDC_ISSUER || !clientId) return undefined;
  const issuer = OIDC_ISSUER.replace(/\/(\.well-known\/openid-configuration)?$/, "");

  async function objectionTo(
    user: { id?: string; email?: string; emailVerified?: boolean },
    { action }: ValidateUserInfoSource,
  ): Promise<Problem | undefined> {
    if (action === "sign-in") return undefined;
    if (!user.emailVerified && !settings.OIDC_TRUST_EMAIL) return "unverifiedEmail";
    if (action === "create-user") {
      const domain = user.email?.split("@").at(-1) ?? "";
      return settings.OIDC_JOIN_DOMAINS.includes(domain) ? undefined : "notInvited";
    }
    // Providers hand a leaver's address to someone new, who must not inherit the conversations.
    const known = await db
      .selectFrom("auth_credentials")
      .select("account_id")
      .where("user_id", "=", user.id ?? "")
      .execute();
    return known.some((row) => row.account_id.startsWith(`${issuer}#`))
      ? "otherIdentity"
      : undefined;
  }

  const base = authOptions(options);
  const auth = betterAuth({
    ...base,
    user: {
      ...base.user,
      async validateUserInfo({ user, source }) {
        const error = await objectionTo(user, source);
        return error && { error };
      },
    },
    account: {
      ...base.account,
      updateAccountOnSignIn: false,
      // `objectionTo` decides whose email is believed.
      accountLinking: {
        trustedProviders: ["oidc"],
        requireLocalEmailVerified: false,
        updateUserInfoOnLink: true,
      },
    },
    databaseHooks: {
      account: {
        create: {
          // Casement never calls the provider on anyone's behalf, so it keeps nothing that could.
          before: async () => ({ data: NO_TOKENS }),
          after: ({ userId }) => withdrawLinks(db, userId),
        },
      },
    },
    onAPIError: { errorURL: "/sign-in" },
    plugins: [
      genericOAuth({
        config: [
          {
            providerId: "oidc",
            discoveryUrl: `${issuer}/.well-known/openid-configuration`,
            clientId,
            clientSecret,
            authentication: "basic",
            scopes: ["openid", "email", "profile"],
            requireIdTokenVerification: true,
            // A subject is unique only within its issuer, and the operator may change issuers.
            accountSubject: ({ profile }) => (profile.sub ? `${issuer}#${profile.sub}` : ""),
          },
        ],
      }),
    ],
  });

  return {
    async begin(next) {
      try {
        const body = { provider: "oidc", callbackURL: next };
        const { headers, response } = await auth.api.signInSocial({ body, returnHeaders: true });
        return { url: response.url, cookies: headers.getSetCookie() };
      } catch {
        log.error({ issuer }, "the OIDC provider's configuration could not be read");
        throw refusal("unavailable", "providerFailed");
      }
    },
    finish: (request) => auth.handler(request),
  };
}
