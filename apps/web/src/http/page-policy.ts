import { frameSources } from "@casement/bridge/policy";
import type { Addresses } from "@casement/service";

/**
 * The host's own CSP. `frame-src` keeps a view from steering its proxy elsewhere, and `img-src`
 * keeps model text from calling out through an image.
 */
export function pagePolicy({ webUrl, sandboxUrl }: Addresses, nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${dev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "media-src data: blob:",
    "font-src 'self' data:",
    `connect-src 'self' ${webUrl.replace(/^http/, "ws")}`,
    `frame-src ${frameSources(sandboxUrl).join(" ")}`,
    "frame-ancestors 'none'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}
