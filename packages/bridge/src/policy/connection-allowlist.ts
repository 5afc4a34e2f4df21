import type { Policy } from "./policy.ts";

/**
 * The proxy's `Connection-Allowlist` header. It closes what CSP leaves open: WebRTC, DNS prefetch,
 * preconnect, and the connection that a browser opens ahead of a navigation that it then blocks.
 * It names hosts only, and leaves schemes, paths and redirects to CSP.
 */
export function connectionAllowlist({ csp }: Policy): string {
  const sources = [...csp.connectDomains, ...csp.resourceDomains, ...csp.frameDomains];
  const patterns = new Set(sources.map((source) => `"*://${source.split("/")[2]}"`));
  return `(${["response-origin", ...patterns].join(" ")});redirects=allow;webrtc=block`;
}
