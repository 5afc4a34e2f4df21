import { coversOrigin } from "./covers-origin.ts";
import { parseSource } from "./parse-source.ts";
import {
  CONSENT_PERMISSIONS,
  CSP_FIELDS,
  type CspField,
  PERMISSIONS,
  type Permission,
  type Policy,
} from "./policy.ts";

export const MAX_DOMAINS_PER_FIELD = 40;
/** The policy travels in a URL, and reverse proxies refuse those over 8 kB. */
export const MAX_DOMAIN_CHARACTERS = 4000;

export interface PolicyContext {
  webUrl: string;
  sandboxUrl: string;
  strict?: boolean;
  /** The permissions that the user has granted to the view's server. */
  consented?: readonly Permission[];
}

export interface Refusal {
  field: CspField;
  value: string;
  /** Completes a sentence that starts with the value. */
  reason: string;
}

export interface ResolvedPolicy {
  policy: Policy;
  refused: Refusal[];
  awaitingConsent: Permission[];
}

const member = (value: unknown, key: string): unknown =>
  typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;

const describe = (value: unknown): string =>
  typeof value === "string" ? value.slice(0, 200) : `(${value === null ? "null" : typeof value})`;

/** Turns a resource's untrusted `_meta.ui` into a policy. A bad entry costs only itself. */
export function resolvePolicy(declared: unknown, context: PolicyContext): ResolvedPolicy {
  const { strict = false, consented = [] } = context;
  const { csp, refused } = resolveDomains(member(declared, "csp"), context);

  const wanted = PERMISSIONS.filter((name) => member(member(declared, "permissions"), name));
  const awaitingConsent = CONSENT_PERMISSIONS.filter(
    (name) => wanted.includes(name) && !consented.includes(name),
  );
  const granted = wanted.filter((name) => !awaitingConsent.some((waiting) => waiting === name));
  const permissions = Object.fromEntries(granted.map((name) => [name, {}]));

  return { policy: { csp, permissions, strict }, refused, awaitingConsent };
}

function resolveDomains(
  declared: unknown,
  context: PolicyContext,
): { csp: Policy["csp"]; refused: Refusal[] } {
  const refused: Refusal[] = [];
  let room = MAX_DOMAIN_CHARACTERS;

  const resolveField = (field: CspField): string[] => {
    const refuse = (value: unknown, reason: string): void => {
      refused.push({ field, value: describe(value), reason });
    };
    const values = member(declared, field) ?? [];
    if (!Array.isArray(values)) {
      refuse(values, "must be in a list");
      return [];
    }
    const granted = new Set<string>();
    for (const value of values.slice(0, MAX_DOMAINS_PER_FIELD)) {
      // Every view has these already, unless the operator chose the strict policy.
      if (!context.strict && (value === "blob:" || value === "data:")) continue;
      const source = checkSource(value, context);
      if ("reason" in source) refuse(value, source.reason);
      else if (granted.has(source.text)) continue;
      else if (source.text.length > room) {
        refuse(value, `is past the limit of ${MAX_DOMAIN_CHARACTERS} characters for all domains`);
      } else {
        room -= source.text.length;
        granted.add(source.text);
      }
    }
    if (values.length > MAX_DOMAINS_PER_FIELD) {
      refuse(
        values[MAX_DOMAINS_PER_FIELD],
        `and all after it are past the limit of ${MAX_DOMAINS_PER_FIELD} domains in a list`,
      );
    }
    return [...granted].sort();
  };

  const entries = CSP_FIELDS.map((field) => [field, resolveField(field)]);
  return { csp: Object.fromEntries(entries), refused };
}

function checkSource(value: unknown, context: PolicyContext): ReturnType<typeof parseSource> {
  if (typeof value !== "string") return { reason: "must be a string" };
  const source = parseSource(value);
  if ("reason" in source) return source;
  if (coversOrigin(source, context.webUrl)) return { reason: "covers the chat itself" };
  if (coversOrigin(source, context.sandboxUrl)) return { reason: "covers the sandbox" };
  return source;
}
