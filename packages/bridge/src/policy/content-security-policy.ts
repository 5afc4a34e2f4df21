import { type CspField, FRAME_SANDBOX, type Policy } from "./policy.ts";

/** The proxy's header, which its view inherits. */
export function contentSecurityPolicy({ csp, strict }: Policy, webUrl: string): string {
  // These reach nothing that inline script cannot, and real apps need them.
  const unlessStrict = (...sources: string[]): string[] => (strict ? [] : sources);
  const local = unlessStrict("blob:", "data:");
  const code = ["'self'", "'unsafe-inline'", ...local, ...csp.resourceDomains];
  const media = ["'self'", "data:", ...unlessStrict("blob:"), ...csp.resourceDomains];

  const directives = {
    "default-src": [],
    "script-src": [...code, ...unlessStrict("'unsafe-eval'")],
    "style-src": code,
    "img-src": media,
    "media-src": media,
    "font-src": [...local, ...csp.resourceDomains],
    "connect-src": [...local, ...csp.connectDomains],
    "frame-src": csp.frameDomains,
    "base-uri": csp.baseUriDomains.length > 0 ? csp.baseUriDomains : ["'self'"],
    "object-src": [],
    "form-action": [],
    "frame-ancestors": [webUrl],
    // Holds even where another host frames the proxy with a wider attribute.
    sandbox: [FRAME_SANDBOX],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ") || "'none'"}`)
    .join("; ");
}

const FIELD_BY_DIRECTIVE = new Map<string, CspField>([
  ["connect-src", "connectDomains"],
  ["script-src", "resourceDomains"],
  ["worker-src", "resourceDomains"],
  ["style-src", "resourceDomains"],
  ["img-src", "resourceDomains"],
  ["media-src", "resourceDomains"],
  ["font-src", "resourceDomains"],
  ["frame-src", "frameDomains"],
  ["base-uri", "baseUriDomains"],
]);

/** The `_meta.ui.csp` field that would allow what `directive` blocked, if any can. */
export function cspFieldFor(directive: string): CspField | undefined {
  return FIELD_BY_DIRECTIVE.get(directive.replace(/-(elem|attr)$/, ""));
}
