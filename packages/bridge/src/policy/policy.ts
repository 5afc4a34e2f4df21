import type { McpUiResourcePermissions } from "@modelcontextprotocol/ext-apps";

export const CSP_FIELDS = [
  "connectDomains",
  "resourceDomains",
  "frameDomains",
  "baseUriDomains",
] as const;
export type CspField = (typeof CSP_FIELDS)[number];

/** The permissions that a view gets only once the user has agreed. */
export const CONSENT_PERMISSIONS = ["camera", "microphone", "geolocation"] as const;
export type Permission = (typeof CONSENT_PERMISSIONS)[number];

export const PERMISSIONS = [...CONSENT_PERMISSIONS, "clipboardWrite"] as const;

/** What a view may reach. Canonical: equal grants give equal policies, whatever their spelling. */
export interface Policy {
  csp: Record<CspField, string[]>;
  permissions: McpUiResourcePermissions;
  /** Applies the spec's literal default, without `eval`, WebAssembly and `blob:`. */
  strict: boolean;
}

/** The `sandbox` attribute of both frames: no popups, dialogs, downloads or top navigation. */
export const FRAME_SANDBOX = "allow-scripts allow-same-origin allow-forms";
