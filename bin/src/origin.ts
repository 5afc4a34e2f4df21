import { type ChildProcess, fork } from "node:child_process";
import { NODE_FLAGS } from "@casement/service";

/** One of the three processes. It ends when its channel to this one closes, so none is left behind. */
export class Origin {
  readonly child: ChildProcess;
  /** Resolves to its exit status. */
  readonly ended: Promise<number>;
  isReady = false;

  constructor(module: string, args: string[], env: NodeJS.ProcessEnv) {
    this.child = fork(module, args, { env, execArgv: NODE_FLAGS });
    this.ended = new Promise((resolve) => this.child.on("exit", (code) => resolve(code ?? 1)));
    this.child.on("message", (message) => {
      this.isReady ||= message === "ready";
    });
  }

  async stop(): Promise<void> {
    // One that is still starting has no work to finish, and must not go on to say that it is ready.
    if (!this.isReady) this.child.kill("SIGKILL");
    // Unlike a signal, this lets it finish on Windows too.
    else if (this.child.connected) this.child.disconnect();
    await this.ended;
  }
}
