import { BlockList, isIP, isIPv6 } from "node:net";
import { z } from "zod";
import { httpUrl } from "./read-settings.ts";
import { StartError } from "./start-error.ts";

const port = (fallback: number): z.ZodType<number> => {
  const error = "must be a port number from 1 to 65535";
  return z.coerce.number({ error }).int(error).min(1, error).max(65535, error).default(fallback);
};

const ORIGIN = /^https?:\/\/(\*\.)?([\w.-]+|\[[\da-f:]+\])(:\d+)?\/?$/i;
const isOrigin = (value: string): boolean => ORIGIN.test(value) && URL.canParse(value);

export const addressSettings = z.object({
  WEB_PORT: port(3000),
  SANDBOX_PORT: port(3001),
  MCP_PORT: port(3002),
  BIND_ADDRESS: z
    .string()
    .refine((value) => isIP(value) || value === "localhost", "must be an IP address")
    .default("127.0.0.1"),
  WEB_URL: z
    .string()
    .refine(
      (value) => isOrigin(value) && !value.includes("*"),
      "must be an origin with no path, such as https://chat.example.com",
    )
    .optional(),
  SANDBOX_URL: z
    .string()
    .refine(isOrigin, "must be an origin with no path, such as https://*.views.example.net")
    .optional(),
  DASHBOARD_URL: httpUrl.optional(),
});

export interface Addresses {
  /** The host's origin. */
  webUrl: string;
  /** The sandbox's origin, in which a leading `*` label stands for each view's own subdomain. */
  sandboxUrl: string;
  /** The bundled server's MCP endpoint. */
  dashboardUrl: string;
}

const loopback = new BlockList();
loopback.addSubnet("127.0.0.0", 8);
loopback.addAddress("::1", "ipv6");

/** Takes a bind address or a URL's `hostname`. */
export function isLoopback(hostname: string): boolean {
  const bare = hostname.replace(/^\[|\]$/g, "");
  if (isIP(bare)) return loopback.check(bare, isIPv6(bare) ? "ipv6" : "ipv4");
  return bare === "localhost" || bare.endsWith(".localhost");
}

/** The name under which a process on this machine reaches one that listens on `bindAddress`. */
function reachableAt(bindAddress: string): string {
  if (bindAddress === "0.0.0.0" || bindAddress === "::") return "127.0.0.1";
  return isIPv6(bindAddress) ? `[${bindAddress}]` : bindAddress;
}

export function resolveAddresses(settings: z.output<typeof addressSettings>): Addresses {
  const webUrl = new URL(settings.WEB_URL ?? `http://localhost:${settings.WEB_PORT}`).origin;
  const sandboxUrl = new URL(settings.SANDBOX_URL ?? `http://*.localhost:${settings.SANDBOX_PORT}`)
    .origin;
  if (sandboxUrl === webUrl) {
    throw new StartError(
      "SANDBOX_URL is the same origin as WEB_URL, so views could act as the user. Give the sandbox a domain of its own, such as https://*.views.example.net.",
    );
  }
  const dashboardUrl =
    settings.DASHBOARD_URL ??
    `http://${reachableAt(settings.BIND_ADDRESS)}:${settings.MCP_PORT}/mcp`;
  return { webUrl, sandboxUrl, dashboardUrl };
}
