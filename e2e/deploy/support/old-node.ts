import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "../../support/find-program.ts";
import { sh } from "./checkout.ts";

const FETCHED = join(ROOT, ".tools/old-node");

const isOld = (node: string) =>
  existsSync(node) && /^v(18|2[0-3])\./.test(execFileSync(node, ["-v"], { encoding: "utf8" }));

/** A PATH on which `node` is too old: this machine's own if it has one, else conda-forge's. */
export async function pathWithOldNode(dir: string, { pnpm = true } = {}) {
  const folders = [...process.env.PATH.split(delimiter), join(FETCHED, "bin")];
  const found = folders.map((folder) => join(folder, "node")).find(isOld);
  if (!found) await sh(`micromamba create -qy -p "${FETCHED}" -c conda-forge nodejs=20`, ROOT);

  mkdirSync(dir);
  symlinkSync(found ?? join(FETCHED, "bin/node"), join(dir, "node"));
  // What a shell answers for a command that it cannot find.
  if (!pnpm) writeFileSync(join(dir, "pnpm"), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  return dir + delimiter + process.env.PATH;
}
