import { createServer } from "node:http";
import {
  addressSettings,
  listen,
  readSettings,
  resolveAddresses,
  runService,
  withEnvFile,
} from "@casement/service";
import { getRequestListener } from "@hono/node-server";
import { createSandbox } from "./create-sandbox.ts";

await runService(async () => {
  const settings = readSettings(addressSettings, withEnvFile(process.env));
  const server = createServer(getRequestListener(createSandbox(resolveAddresses(settings)).fetch));
  await listen(server, {
    address: settings.BIND_ADDRESS,
    port: settings.SANDBOX_PORT,
    portSetting: "SANDBOX_PORT",
  });
  return () => {
    server.close();
    server.closeAllConnections();
  };
});
