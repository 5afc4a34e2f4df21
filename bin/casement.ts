import { fork } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { runService, StartError, withEnvFile } from "@casement/service";
import { checkStart } from "./check-start.ts";
import { supervise } from "./supervise.ts";

await runService(async () => {
  const entries = ["web", "sandbox", "mcp-server"].map((app) =>
    join(import.meta.dirname, "../apps", app, "dist/main.js"),
  );
  if (!entries.every(existsSync)) throw new StartError("It is not built. Run pnpm build first.");
  await checkStart(withEnvFile(process.env));
  // A forked child has a channel to this process, and ends if that closes: none is left behind.
  return supervise(entries.map((entry) => fork(entry, { execArgv: [] })));
});
