import { createHmac } from "node:crypto";
import { proxyUrl, resolvePolicy, sharedProxyUrl } from "@casement/bridge/policy";
import type { McpUiResourceMeta } from "@modelcontextprotocol/ext-apps";
import {
  getPreferredDisplayMode,
  getViewDisplayModes,
} from "@modelcontextprotocol/ext-apps/app-bridge";
import type { AppResource, Connection } from "../../servers/servers.ts";
import { DISPLAY_MODES, type ViewApp } from "../view-app.ts";
import type { ViewServices } from "./view-services.ts";

export interface AppSource {
  connection: Connection;
  /** Everything but the HTML. */
  describe(resource: AppResource): ViewApp;
}

/** One user's apps from one server, under that user's consents. */
export async function appSource(
  { servers, store, addresses, models, secret }: ViewServices,
  userId: string,
  server: string,
): Promise<AppSource> {
  const [connection, consented] = await Promise.all([
    servers.connection(userId, server),
    store.consents.of(userId, server),
  ]);
  // Keyed, so that no view can work out the origin of another server's views.
  const owner = createHmac("sha256", secret)
    .update(JSON.stringify(["view origin", userId, server]))
    .digest("hex");

  function describe({ hash, ui }: AppResource): ViewApp {
    const resolved = resolvePolicy(ui, { ...addresses, strict: connection.strictCsp, consented });
    const address = { sandboxUrl: addresses.sandboxUrl, policy: resolved.policy };
    // The SDK's readers check each field, so a malformed one costs only itself.
    const declared: McpUiResourceMeta = Object(ui);
    const modes = getViewDisplayModes(declared);
    return {
      ...resolved,
      hash,
      proxyUrl: proxyUrl({ ...address, owner }),
      sharedProxyUrl: sharedProxyUrl(address),
      prefersBorder: declared.prefersBorder !== false,
      displayModes: modes && DISPLAY_MODES.filter((mode) => modes.includes(mode)),
      preferredDisplayMode: getPreferredDisplayMode(declared, DISPLAY_MODES),
      trusted: connection.trusted,
      hasModel: models.names.length > 0,
    };
  }

  return { connection, describe };
}
