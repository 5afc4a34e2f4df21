import { isLoopback } from "@casement/service";
import { LiveError } from "../../live/live-error.ts";
import { accountRoutes } from "./account-routes.ts";
import { directVisitor } from "./direct-visitor.ts";
import { guardFetch } from "./guard-fetch.ts";
import { createOidc } from "./oidc.ts";
import type { Accounts, AccountsOptions } from "./open-accounts.ts";
import { peopleMethods } from "./people-methods.ts";
import { printLinks } from "./print-links.ts";
import { RateLimits } from "./rate-limits.ts";
import { Sessions } from "./sessions.ts";
import { watchAccess } from "./watch-access.ts";

const SWEEP_MS = 10 * 60 * 1000;

export async function createAccounts(options: AccountsOptions): Promise<Accounts> {
  const { db, bus, log, settings, secret, webUrl, signal } = options;
  const sessions = new Sessions(options);
  const limits = new RateLimits(db, secret);
  const oidc = createOidc(options);
  const routes = accountRoutes({ ...options, sessions, limits, oidc });
  const guest = { provider: oidc && { name: settings.OIDC_NAME } };

  const sweep = setInterval(() => {
    Promise.all([sessions.dropExpired(), limits.dropExpired()]).catch((err: unknown) =>
      log.warn({ err }, "expired sessions and counts could not be dropped"),
    );
  }, SWEEP_MS);
  signal.addEventListener("abort", () => clearInterval(sweep));

  if (webUrl.startsWith("http:") && !isLoopback(new URL(webUrl).hostname)) {
    log.warn("WEB_URL is not https, so passwords and sessions cross the network in the clear");
  }
  await printLinks(options);

  return {
    enabled: true,
    door: {
      authenticate: sessions.authenticate,
      direct: (url, signedIn) => directVisitor({ db, guest }, url, signedIn),
      watch: (request, tab) =>
        watchAccess({ ...tab, bus, authenticate: () => sessions.authenticate(request) }),
    },
    publicRoutes: [routes.open],
    routes: [routes.own],
    methods: peopleMethods(options),
    async admitTurn(userId) {
      const max = settings.TURNS_PER_MINUTE;
      if (await limits.take({ key: ["turns", userId], max, windowMs: 60_000 })) return;
      const message = `You may start ${max} answers a minute. Wait a little.`;
      throw new LiveError("rate-limited", message, { data: "tooManyTurns" });
    },
    fetchFor: guardFetch(settings.ALLOWED_PRIVATE_HOSTS, signal),
  };
}
