import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findProgram } from "./find-program.ts";
import { freePort } from "./free-port.ts";
import { Program } from "./program.ts";

// PostgreSQL refuses to run as root.
const NOBODY = 65534;
const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** A real PostgreSQL server on loopback. */
export async function startPostgres() {
  const tool = (name: string) => join(dirname(realpathSync(findProgram("initdb"))), name);
  const dir = mkdtempSync(join(tmpdir(), "casement-postgres-"));
  if (user.uid) chownSync(dir, NOBODY, NOBODY);
  const port = String(await freePort());
  const setUp = [
    "-D",
    dir,
    "-U",
    "casement",
    "-A",
    "trust",
    "-E",
    "UTF8",
    "--no-locale",
    "--no-sync",
  ];
  execFileSync(tool("initdb"), setUp, { cwd: dir, ...user });

  const where = ["-h", "127.0.0.1", "-p", port];
  const program = await new Program({
    command: [tool("postgres"), "-D", dir, "-k", "", ...where],
    cwd: dir,
    user,
    ready: () => spawnSync(tool("pg_isready"), where).status === 0,
  }).start();

  let databases = 0;
  return {
    /** SIGINT is PostgreSQL's fast shutdown, and SIGQUIT is a crash. */
    program,
    tool,
    /** Returns the URL of a new, empty database. */
    createDatabase() {
      const name = `store_${++databases}`;
      execFileSync(tool("createdb"), [...where, "-U", "casement", name]);
      return `postgres://casement@127.0.0.1:${port}/${name}`;
    },
    async stop() {
      await program.stop("SIGQUIT");
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
