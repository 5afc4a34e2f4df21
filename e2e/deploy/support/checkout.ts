import { execFile, execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../support/find-program.ts";

const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", args, { cwd, encoding: "utf8" }).trim();

// Where the registry is and how to trust it. Nothing of the pnpm that runs the tests, and no setting.
const INHERITED = /^(PATH|HOME|TMPDIR)$|proxy|cert|_ca_|registry|^(conda|mamba)/i;

/** What a user's shell would hold. */
export const shellEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => INHERITED.test(name)),
);

/** Lets a copy of the sources reuse what `pnpm test` has built. turbo still checks that they match. */
export const sharedBuildCache = {
  TURBO_CACHE_DIR: join(
    dirname(git(ROOT, "rev-parse", "--path-format=absolute", "--git-common-dir")),
    ".turbo/cache",
  ),
};

/** A new folder that other users may enter. */
export function scratchFolder() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "casement-deploy-")));
  chmodSync(dir, 0o755);
  return dir;
}

/** What a clone would hold if everything here were committed. */
export function freshClone(dir: string) {
  const files = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(dir, file));
  }
  git(dir, "init", "--quiet");
  git(dir, "add", "--all");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  git(dir, ...author, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message=Clone");
  return dir;
}

/** Runs a shell command to its end and returns its standard output. A failure shows all of it. */
export async function sh(command: string, cwd: string, env = {}) {
  const options = { cwd, env: { ...shellEnv, ...env }, maxBuffer: 1e8 };
  const { stdout } = await promisify(execFile)("sh", ["-c", command], options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}
