import { hostnameOf, type Source } from "./parse-source.ts";

const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** CSP lets `http://a` match `https://a`, so the two default ports count as one. */
const portClass = (port: string): string => (port === "80" || port === "443" ? "" : port);

const includes = (pattern: string, hostname: string): boolean =>
  pattern === hostname || (pattern.startsWith("*.") && hostname.endsWith(pattern.slice(1)));

/** Whether a source reaches `origin` (which may hold a wildcard) by name, wildcard or alias. */
export function coversOrigin(source: Source, origin: string): boolean {
  const url = new URL(origin);
  const hostname = hostnameOf(url);
  if (portClass(source.port) !== portClass(url.port)) return false;
  return (
    includes(source.hostname, hostname) ||
    includes(hostname, source.hostname) ||
    (THIS_MACHINE.test(source.hostname) && THIS_MACHINE.test(hostname))
  );
}
