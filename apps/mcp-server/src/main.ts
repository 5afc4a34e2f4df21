import { readSettings, runService, StartError, withEnvFile } from "@casement/service";
import { settingsSchema } from "./settings.ts";
import { startServer } from "./start-server.ts";

await runService(() => {
  const flags = process.argv.slice(2);
  const unknown = flags.find((flag) => flag !== "--stdio");
  if (unknown) throw new StartError(`Unknown option ${unknown}. The only option is --stdio.`);

  const stdio = flags.includes("--stdio");
  // A host ends a stdio server by closing its input.
  if (stdio) process.stdin.once("end", () => process.emit("SIGTERM"));
  const settings = readSettings(settingsSchema, withEnvFile(process.env));
  return startServer(settings, stdio ? "stdio" : "http");
});
