import ipaddr from "ipaddr.js";

/** A connection about to be made: the URL's host and port, and the address that it resolved to. */
export interface Destination {
  hostname: string;
  port: number;
  address: string;
}

export type HostRule = (destination: Destination) => boolean;

const HOST = /^(?:https?:\/\/)?(\*\.)?([\w.-]+|\[[\da-f:.]+\])(?::(\d{1,5}))?\/?$/;

function within([network, bits]: [ipaddr.IPv4 | ipaddr.IPv6, number]): HostRule {
  return ({ address }) => {
    const ip = ipaddr.process(address);
    return ip.kind() === network.kind() && ip.match(network, bits);
  };
}

/** Reads `10.0.0.0/8`, `10.1.2.3`, `mcp.internal` or `*.internal`. All but ranges take a port. */
export function parseHostRule(text: string): HostRule | undefined {
  if (ipaddr.isValidCIDR(text)) return within(ipaddr.parseCIDR(text));
  const [, wildcard, host, port] = HOST.exec(ipaddr.IPv6.isValid(text) ? `[${text}]` : text) ?? [];
  if (!host) return undefined;

  const bare = host.replace(/^\[|\]$/g, "");
  const matchesHost: HostRule = ipaddr.isValid(bare)
    ? ({ address }) => String(ipaddr.process(address)) === String(ipaddr.process(bare))
    : ({ hostname }) => (wildcard ? hostname.endsWith(`.${bare}`) : hostname === bare);
  return (destination) => matchesHost(destination) && (!port || Number(port) === destination.port);
}
