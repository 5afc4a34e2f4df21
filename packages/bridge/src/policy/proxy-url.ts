import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { CONSENT_PERMISSIONS, CSP_FIELDS, PERMISSIONS, type Policy } from "./policy.ts";
import { resolvePolicy } from "./resolve-policy.ts";
import { hasSubdomains, sharedOrigin, subdomainOrigin } from "./sandbox-origins.ts";

/** 192 bits fit a DNS label, and a server cannot find two policies that share them. */
const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 48);

function toQuery(policy: Policy, ownerDigest?: string): string {
  const query = new URLSearchParams();
  for (const field of CSP_FIELDS) {
    if (policy.csp[field].length > 0) query.set(field, policy.csp[field].join(" "));
  }
  const permissions = PERMISSIONS.filter((name) => policy.permissions[name]);
  if (permissions.length > 0) query.set("permissions", permissions.join(" "));
  if (policy.strict) query.set("strict", "1");
  if (ownerDigest) query.set("owner", ownerDigest);
  const text = query.toString();
  return text && `?${text}`;
}

interface ProxyAddress {
  sandboxUrl: string;
  policy: Policy;
}

/**
 * The proxy page on an origin that belongs to this owner and policy alone, or the shared one
 * where the sandbox has no subdomains. `owner` stands for a user and a server.
 */
export function proxyUrl({ sandboxUrl, policy, owner }: ProxyAddress & { owner: string }): string {
  if (!hasSubdomains(sandboxUrl)) return sharedProxyUrl({ sandboxUrl, policy });
  const query = toQuery(policy, digest(owner));
  return `${subdomainOrigin(sandboxUrl, digest(query))}/${query}`;
}

/** The proxy page on the origin that all views share. There, a view's own origin is opaque. */
export function sharedProxyUrl({ sandboxUrl, policy }: ProxyAddress): string {
  return `${sharedOrigin(sandboxUrl)}/${toQuery(policy)}`;
}

export interface ProxyGrant {
  policy: Policy;
  /** Whether the origin belongs to this policy alone, so that the view may share it. */
  ownOrigin: boolean;
}

/** The sandbox's side: what a requested address grants. Anyone can write one, so it checks anew. */
export function readProxyUrl(
  url: URL,
  addresses: { webUrl: string; sandboxUrl: string },
): ProxyGrant | { reason: string } {
  const { sandboxUrl } = addresses;
  const list = (name: string): string[] => url.searchParams.get(name)?.split(" ") ?? [];
  const declared = {
    csp: Object.fromEntries(CSP_FIELDS.map((field) => [field, list(field)])),
    permissions: Object.fromEntries(list("permissions").map((name) => [name, {}])),
  };
  const strict = url.searchParams.has("strict");
  const context = { ...addresses, strict, consented: CONSENT_PERMISSIONS };
  const { policy, refused } = resolvePolicy(declared, context);
  if (refused[0]) return { reason: `${refused[0].value} ${refused[0].reason}.` };

  // Ports are left out: a container or a reverse proxy may map them.
  const isAt = (origin: string): boolean => new URL(origin).hostname === url.hostname;
  if (!hasSubdomains(sandboxUrl) || isAt(sharedOrigin(sandboxUrl))) {
    return { policy, ownOrigin: false };
  }
  const label = digest(toQuery(policy, url.searchParams.get("owner") ?? undefined));
  return isAt(subdomainOrigin(sandboxUrl, label))
    ? { policy, ownOrigin: true }
    : { reason: "This policy does not belong to this subdomain." };
}
