/** A declared address, as a CSP host source. */
export interface Source {
  /** The canonical spelling, safe to write into a header. */
  text: string;
  /** Lower case and ASCII. A leading `*.` stands for any subdomain. */
  hostname: string;
  /** Empty for the scheme's default. */
  port: string;
}

const MAX_SOURCE_LENGTH = 256;

const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const SCHEMES = new Set(["https:", "http:", "wss:", "ws:"]);
// Checked after URL has decoded the host, so that no encoding can smuggle in a `;` or a space.
const HOSTNAME = /^(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*$/;
const PATH = /^[\w./@~+-]*$/;

const notAnOrigin = { reason: "is not an origin, such as https://api.example.com" };

/**
 * Reads an origin, or returns why it is none. A missing scheme means https. A path is kept,
 * since it only narrows what CSP allows.
 */
export function parseSource(value: string): Source | { reason: string } {
  if (value.length > MAX_SOURCE_LENGTH) {
    return { reason: `is longer than ${MAX_SOURCE_LENGTH} characters` };
  }
  const trimmed = value.trim();
  const address = SCHEME.test(trimmed) ? trimmed : `https://${trimmed}`;
  // Without a dot or a scheme it is a CSP keyword, such as `*`, `self` or `https:`.
  if (!trimmed.includes(".") && address !== trimmed) return notAnOrigin;
  if (/\s/.test(address) || !URL.canParse(address)) return notAnOrigin;

  const url = new URL(address);
  const { protocol, port, pathname } = url;
  const hostname = hostnameOf(url);
  if (!SCHEMES.has(protocol)) return { reason: "must use https, http, wss or ws" };
  if (/^\*(\.(?!localhost$)[^.]+)?$/.test(hostname)) {
    return { reason: "is too wide: a wildcard needs a domain, as in https://*.example.com" };
  }
  if (!HOSTNAME.test(hostname) || !PATH.test(pathname)) return notAnOrigin;
  if (url.search || url.hash || url.username || url.password) return notAnOrigin;

  const text = `${protocol}//${hostname}${port && `:${port}`}${pathname === "/" ? "" : pathname}`;
  return text.length > MAX_SOURCE_LENGTH ? notAnOrigin : { text, hostname, port };
}

/** Browsers write a wildcard label as `%2A` where Node keeps the `*`. */
export function hostnameOf(url: URL): string {
  return url.hostname.replace(/^%2A/i, "*");
}
