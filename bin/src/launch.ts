import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { runService, withEnvFile } from "@casement/service";
import { checkStart } from "./check-start.ts";
import { parseCommand } from "./parse-command.ts";
import { portsAvoiding } from "./ports.ts";

const APPS = join(import.meta.dirname, "../../apps");

export interface Running {
  /** Resolves to an exit status once it has ended for good. */
  ended: Promise<number>;
  stop(): Promise<void>;
}

interface Mode {
  /** Where an app's entry of this name is, within its folder. */
  entry(name: string): string;
  webArgs?: string[];
  start(module: string, args: string[], env: NodeJS.ProcessEnv): Running;
}

/** Carries out the command line. The three origins live and end together. */
export function launch({ entry, webArgs = [], start }: Mode): Promise<void> {
  return runService(async () => {
    const command = parseCommand(process.argv.slice(2));
    if (command.name === "print") {
      console.log(command.text);
      process.exit(0);
    }
    if (command.name === "copy-store") {
      const [status] = await once(fork(join(APPS, "web", entry("copy-store"))), "exit");
      process.exit(status ?? 1);
    }

    const env = { ...process.env, ...portsAvoiding(command.servers, withEnvFile(process.env)) };
    await checkStart(withEnvFile(env));
    const serverArgs = command.servers.map((url) => `--server=${url}`);
    const origins = [
      start(join(APPS, "web", entry("main")), [...webArgs, ...serverArgs], env),
      start(join(APPS, "sandbox", entry("main")), [], env),
      start(join(APPS, "mcp-server", entry("main")), [], env),
    ];

    let stopping = false;
    async function stop(): Promise<void> {
      stopping = true;
      // The host goes first: the answers that it is finishing may still call the dashboard.
      for (const origin of origins) await origin.stop();
    }
    void Promise.race(origins.map(({ ended }) => ended)).then(async (status) => {
      if (stopping) return;
      await stop();
      process.exit(status);
    });
    return stop;
  });
}
