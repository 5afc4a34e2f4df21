import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

interface ProgramOptions {
  command: string[];
  cwd?: string;
  /** Added to PATH and HOME. Nothing else of this process's environment gets through. */
  env?: Record<string, string>;
  user?: { uid?: number; gid?: number };
  /** A URL that answers once the program is up, or a check of your own. */
  ready: string | ((program: Program) => boolean | Promise<boolean>);
}

/** A child process that can be stopped, killed and started again. */
export class Program {
  /** All that it has printed, across restarts. */
  output = "";
  child: ChildProcess;
  options: ProgramOptions;

  constructor(options: ProgramOptions) {
    this.options = options;
  }

  /** The lines of output that are JSON. */
  get logs() {
    const complete = this.output.split("\n").slice(0, -1);
    return complete.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  }

  async start() {
    const { command, cwd, env, user, ready } = this.options;
    const { PATH, HOME } = process.env;
    const child = spawn(command[0], command.slice(1), {
      cwd,
      env: { PATH, HOME, ...env },
      ...user,
    });
    this.child = child;
    running.add(child);
    child.on("close", () => running.delete(child));
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.output += text;
      });
    }
    const isReady = async () => (typeof ready === "string" ? (await fetch(ready)).ok : ready(this));
    const deadline = Date.now() + 60_000;
    while (!(await isReady().catch(() => false))) {
      if (!running.has(child) || Date.now() > deadline) {
        child.kill("SIGKILL");
        throw new Error(`${command.join(" ")} did not start:\n${this.output}`);
      }
      await sleep(25);
    }
    return this;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM") {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async restart(signal?: NodeJS.Signals) {
    await this.stop(signal);
    await this.start();
  }
}
