import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { runService, withEnvFile } from "@casement/service";
import { checkStart } from "./check-start.ts";
import { supervise } from "./supervise.ts";

await runService(async () => {
  await checkStart(withEnvFile(process.env));
  const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
  const args = [turbo, "run", "dev", "--log-prefix=none"];
  return supervise([spawn(process.execPath, args, { stdio: "inherit" })]);
});
