import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/client";

const SCHEMES = new Set(["http:", "https:", "mailto:"]);
const MAX_LENGTH = 16_384;

/** An address that the user may be offered to open. Any other is the view's error. */
export function parseLink(address: string): URL {
  const refuse = (reason: string): never => {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, reason);
  };
  if (address.length > MAX_LENGTH) refuse(`A link may be ${MAX_LENGTH} characters long.`);
  const url = URL.parse(address);
  if (!url || !SCHEMES.has(url.protocol)) {
    return refuse("A link must be a whole http, https or mailto address.");
  }
  // In https://bank.example@evil.example, the part that the user reads first is not the site.
  if (url.username || url.password) refuse("A link may not hold a user name or password.");
  return url;
}
