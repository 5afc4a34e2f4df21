import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { expect } from "@playwright/test";
import { freePort } from "../../support/free-port.ts";
import { shellEnv } from "./checkout.ts";

export async function freePorts() {
  return {
    WEB_PORT: String(await freePort()),
    SANDBOX_PORT: String(await freePort()),
    MCP_PORT: String(await freePort()),
  };
}

function livingProcesses() {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" });
  const rows = table
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
  return rows
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([pid, parent]) => ({ pid, parent }));
}

const open = new Set<Terminal>();

/** A command as a shell runs it: in a process group of its own. */
export class Terminal {
  output = "";
  /** Resolves to its exit status once nothing holds its output open. */
  ended: Promise<number | null>;
  #pid: number;

  constructor([program, ...args]: string[], cwd: string, env = {}) {
    const child = spawn(program, args, { cwd, env: { ...shellEnv, ...env }, detached: true });
    this.#pid = child.pid;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.output += stripVTControlCharacters(text);
      });
    }
    open.add(this);
    this.ended = once(child, "close").then(([status]) => {
      open.delete(this);
      return status;
    });
  }

  static async closeAll() {
    await Promise.all([...open].map((terminal) => terminal.stop("Ctrl-C")));
  }

  /** Its lines, without what pnpm says of any script and Next of any start. */
  get lines() {
    const routine = /^\$ |ELIFECYCLE|Running next.config/;
    return this.output.split("\n").filter((line) => line.trim() && !routine.test(line));
  }

  /** Waits for the address to open. */
  async address() {
    const printed = () => /^Casement is ready at (\S+)$/m.exec(this.output)?.[1];
    await expect.poll(() => printed() || !open.has(this), { timeout: 300_000 }).toBeTruthy();
    expect(printed(), this.output).toBeDefined();
    return printed();
  }

  /** Stops it, and waits until every process that it had started is gone. */
  async stop(how: "Ctrl-C" | NodeJS.Signals) {
    const family = new Set([String(this.#pid)]);
    const all = livingProcesses();
    for (const member of family) {
      for (const { pid, parent } of all) if (parent === member) family.add(pid);
    }
    if (how === "Ctrl-C") process.kill(-this.#pid, "SIGINT");
    else process.kill(this.#pid, how);
    await expect.poll(() => livingProcesses().filter(({ pid }) => family.has(pid))).toEqual([]);
    return this.ended;
  }
}
