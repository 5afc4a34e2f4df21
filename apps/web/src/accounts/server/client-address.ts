import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";

/** Who to count a request against. `X-Forwarded-For` is believed only as far as these proxies wrote it. */
export function clientAddress(request: IncomingMessage, trustedProxies: string[]): string {
  const address = proxyAddr(request, trustedProxies);
  if (!ipaddr.isValid(address)) return "unknown";
  const ip = ipaddr.process(address);
  // One subscriber has a whole /64 to choose from.
  return ip instanceof ipaddr.IPv6
    ? `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`)}/64`
    : `${ip}`;
}
