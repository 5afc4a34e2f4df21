import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

/** The first of these programs that `pnpm test` installed into .tools, or that is on PATH. */
export function programPath(...names: string[]) {
  const folders = [join(ROOT, ".tools/services/bin"), ...(process.env.PATH ?? "").split(delimiter)];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findProgram(...names: string[]) {
  const path = programPath(...names);
  if (!path) throw new Error(`${names.join(" or ")} is not installed. ./run test installs it.`);
  return path;
}
