import { once } from "node:events";
import { createServer } from "node:net";
import {
  addressSettings,
  listen,
  readSettings,
  resolveAddresses,
  StartError,
} from "@casement/service";

const PORTS = ["WEB_PORT", "SANDBOX_PORT", "MCP_PORT"] as const;

/** Finds what would stop all three origins, so that it is said once and before any starts. */
export async function checkStart(env: Record<string, string>): Promise<void> {
  const settings = readSettings(addressSettings, env);
  resolveAddresses(settings);
  if (new Set(PORTS.map((name) => settings[name])).size < PORTS.length) {
    throw new StartError("WEB_PORT, SANDBOX_PORT and MCP_PORT must differ.");
  }
  for (const portSetting of PORTS) {
    const probe = createServer();
    await listen(probe, {
      address: settings.BIND_ADDRESS,
      port: settings[portSetting],
      portSetting,
    });
    await once(probe.close(), "close");
  }
}
