import { readSettings, resolveAddresses } from "@casement/service";
import { expect, test } from "vitest";
import { webSettings } from "../../settings.ts";
import { checkExposure, reasonForAccounts } from "./check-exposure.ts";

const CASEMENT_SECRET = "s".repeat(32);

function start(env) {
  const settings = readSettings(webSettings, env);
  const addresses = resolveAddresses(settings);
  checkExposure(settings, addresses);
  return { accounts: !!reasonForAccounts(settings, addresses.webUrl) };
}

test.each([{}, { BIND_ADDRESS: "::1" }, { WEB_URL: "http://chat.localhost:8080" }])(
  "%o is one local user, who needs no secret",
  (env) => expect(start(env).accounts).toBe(false),
);

test.each([
  { BIND_ADDRESS: "0.0.0.0" },
  { BIND_ADDRESS: "::", REQUIRE_SIGN_IN: "false" },
  { WEB_URL: "https://chat.example.com" },
  { WEB_URL: "http://localhost.example.com" },
  { REQUIRE_SIGN_IN: "true" },
])("%o needs accounts, and so a secret", (env) => {
  expect(start({ ...env, CASEMENT_SECRET }).accounts).toBe(true);
  expect(() => start(env)).toThrow("Set CASEMENT_SECRET to");
});

test.each([
  ["https://chat.example.com", "https://*.views.example.com"],
  ["https://example.co.uk", "http://*.EXAMPLE.co.uk:8443"],
  ["https://team.github.io", "https://*.team.github.io"],
  ["http://chat.corp.internal", "http://*.views.corp.internal"],
  ["http://chat.localhost:3000", "http://*.chat.localhost:3001"],
])("%s refuses a sandbox at %s, which is the same site", (WEB_URL, SANDBOX_URL) => {
  expect(() => start({ WEB_URL, SANDBOX_URL, CASEMENT_SECRET })).toThrow("a domain of its own");
});

test.each([
  ["http://localhost:3000", "http://*.localhost:3001"],
  ["http://localhost:3000", "http://*.sandbox.localhost:3001"],
  ["https://chat.example.com", "https://*.example.net"],
  ["https://one.co.uk", "https://*.two.co.uk"],
  ["https://one.github.io", "https://*.two.github.io"],
  ["https://chat.example.com", "https://no-real-origin.example.com"],
])("%s takes a sandbox at %s", (WEB_URL, SANDBOX_URL) => {
  expect(() => start({ WEB_URL, SANDBOX_URL, CASEMENT_SECRET })).not.toThrow();
});

test.each([
  [{ OIDC_ISSUER: "https://id.example.com", OIDC_CLIENT_ID: "a" }, "also needs OIDC_CLIENT_SECRET"],
  [{ TRUSTED_PROXIES: "caddy" }, /TRUSTED_PROXIES.* an address or a range/],
  [{ ALLOWED_PRIVATE_HOSTS: "10.0.0.0/80" }, /ALLOWED_PRIVATE_HOSTS.* a name, an address/],
  [{ OIDC_JOIN_DOMAINS: "*" }, /OIDC_JOIN_DOMAINS.* a domain/],
])("%o is refused with its cause", (env, message) => {
  expect(() => start({ ...env, REQUIRE_SIGN_IN: "true", CASEMENT_SECRET })).toThrow(message);
});
