import { httpUrl } from "@casement/service";
import proxyAddr from "proxy-addr";
import { z } from "zod";
import { parseHostRule } from "./host-rule.ts";

const flag = z.stringbool("must be true or false").default(false);
const count = "must be a whole number above 0";

function list<Item>(item: z.ZodType<Item, string>): z.ZodType<Item[]> {
  return z
    .string()
    .default("")
    .transform((text): string[] => text.toLowerCase().match(/[^\s,]+/g) ?? [])
    .pipe(z.array(item));
}

function isProxyRange(text: string): boolean {
  try {
    proxyAddr.compile(text);
    return true;
  } catch {
    return false;
  }
}

export const accountSettings = z.object({
  REQUIRE_SIGN_IN: flag,
  RECOVER_ACCOUNT: z.string().optional(),
  TURNS_PER_MINUTE: z.coerce.number(count).int(count).min(1, count).default(30),
  TRUSTED_PROXIES: list(
    z.string().refine(isProxyRange, "must be an address or a range, such as 10.0.0.0/8"),
  ),
  ALLOWED_PRIVATE_HOSTS: list(
    z.string().refine(parseHostRule, "must be a name, an address or a range, such as 10.0.0.0/8"),
  ),
  OIDC_ISSUER: httpUrl.optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z.string().optional(),
  OIDC_TRUST_EMAIL: flag,
  OIDC_JOIN_DOMAINS: list(
    z.string().regex(z.regexes.domain, "must be a domain, such as example.com"),
  ),
});

export type AccountSettings = z.output<typeof accountSettings>;
