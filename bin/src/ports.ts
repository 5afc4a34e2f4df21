import { addressSettings, isLoopback } from "@casement/service";

export const PORT_SETTINGS = ["WEB_PORT", "SANDBOX_PORT", "MCP_PORT"] as const;

/**
 * Settings that move our default ports off those of the servers given with --server.
 * The official example apps, which authors start from, listen on the sandbox's 3001.
 */
export function portsAvoiding(
  servers: string[],
  env: Record<string, string>,
): Record<string, string> {
  const local = servers.map((url) => new URL(url)).filter((url) => isLoopback(url.hostname));
  const theirs = local.map((url) => url.port);
  const defaults = addressSettings.parse({});
  const used = [...theirs, ...PORT_SETTINGS.map((name) => env[name])];

  const moved: Record<string, string> = {};
  for (const name of PORT_SETTINGS) {
    let port = defaults[name];
    if (env[name] || !theirs.includes(String(port))) continue;
    while (used.includes(String(port))) port += 10;
    moved[name] = String(port);
  }
  return moved;
}
