import { hasSubdomains } from "@casement/bridge/policy";
import { type Addresses, isLoopback, StartError } from "@casement/service";
import { getDomain } from "tldts";
import type { AccountSettings } from "./settings.ts";

export type ExposureSettings = AccountSettings & { BIND_ADDRESS: string; CASEMENT_SECRET?: string };

/** Why people must sign in, if they must. No setting turns this off. */
export function reasonForAccounts(settings: ExposureSettings, webUrl: string): string | undefined {
  if (!isLoopback(settings.BIND_ADDRESS)) return "BIND_ADDRESS is not loopback";
  if (!isLoopback(new URL(webUrl).hostname)) return "WEB_URL is not local";
  return settings.REQUIRE_SIGN_IN ? "REQUIRE_SIGN_IN is set" : undefined;
}

/** As browsers see it: by the public suffix list, its private section included. */
function siteOf(origin: string): string {
  const { hostname } = new URL(origin);
  return getDomain(hostname, { allowPrivateDomains: true, validateHostname: false }) ?? hostname;
}

/** Refuses to start a host whose settings would leave its people unprotected. */
export function checkExposure(settings: ExposureSettings, { webUrl, sandboxUrl }: Addresses): void {
  const site = siteOf(webUrl);
  // Without subdomains views get an opaque origin, which belongs to no site.
  if (hasSubdomains(sandboxUrl) && siteOf(sandboxUrl.replace("*", "a-view")) === site) {
    throw new StartError(
      `SANDBOX_URL and WEB_URL are both under ${site}, so views could set the chat's cookies and freeze its page. Give the sandbox a domain of its own, such as https://*.views.example.net, or drop the "*." to run views without an origin.`,
    );
  }

  const reason = reasonForAccounts(settings, webUrl);
  if (!reason) return;
  if (!settings.CASEMENT_SECRET) {
    throw new StartError(
      `${reason}, so people must sign in, and that needs a secret. Set CASEMENT_SECRET to the output of "openssl rand -base64 32", or CASEMENT_SECRET_FILE to a file that holds it.`,
    );
  }
  const oidc = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"] as const;
  const missing = oidc.filter((name) => !settings[name]);
  if (missing.length > 0 && missing.length < oidc.length) {
    throw new StartError(`Signing in through OIDC also needs ${missing.join(" and ")}.`);
  }
}
