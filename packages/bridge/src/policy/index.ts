export { connectionAllowlist } from "./connection-allowlist.ts";
export { contentSecurityPolicy, cspFieldFor } from "./content-security-policy.ts";
export { allowAttribute, permissionsPolicy } from "./permissions-policy.ts";
export {
  CONSENT_PERMISSIONS,
  CSP_FIELDS,
  type CspField,
  FRAME_SANDBOX,
  type Permission,
  type Policy,
} from "./policy.ts";
export { type ProxyGrant, proxyUrl, readProxyUrl, sharedProxyUrl } from "./proxy-url.ts";
export { rendererSandboxUrl } from "./renderer-sandbox-url.ts";
export {
  type PolicyContext,
  type Refusal,
  type ResolvedPolicy,
  resolvePolicy,
} from "./resolve-policy.ts";
export { frameSources, hasSubdomains } from "./sandbox-origins.ts";
export {
  SANDBOX_REPORT_METHOD,
  type SandboxReport,
  sandboxReportSchema,
} from "./sandbox-report.ts";
