import { once } from "node:events";
import { createServer } from "node:net";
import {
  addressSettings,
  listen,
  logSettings,
  readSettings,
  resolveAddresses,
  StartError,
} from "@casement/service";
import { z } from "zod";
import { PORT_SETTINGS } from "./ports.ts";

const sharedSettings = addressSettings.extend({
  ...logSettings.shape,
  MCP_TOKEN: z.string().optional(),
});

/** Finds what would stop more than one origin, so that it is said once and before any starts. */
export async function checkStart(env: Record<string, string>): Promise<void> {
  const settings = readSettings(sharedSettings, env);
  resolveAddresses(settings);
  if (new Set(PORT_SETTINGS.map((name) => settings[name])).size < PORT_SETTINGS.length) {
    throw new StartError("WEB_PORT, SANDBOX_PORT and MCP_PORT must differ.");
  }
  for (const portSetting of PORT_SETTINGS) {
    const probe = createServer();
    await listen(probe, {
      address: settings.BIND_ADDRESS,
      port: settings[portSetting],
      portSetting,
    });
    await once(probe.close(), "close");
  }
}
