import { once } from "node:events";
import type { Server } from "node:net";
import { StartError } from "./start-error.ts";

interface ListenOptions {
  address: string;
  port: number;
  /** The variable that moves this port, for the error message. */
  portSetting: string;
}

export async function listen(server: Server, options: ListenOptions): Promise<void> {
  const { address, port, portSetting } = options;
  try {
    await once(server.listen(port, address), "listening");
  } catch (cause) {
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${port} is taken. Stop what uses it, or set ${portSetting} to another.`,
      EACCES: `This user may not listen on port ${port}. Set ${portSetting} to one above 1023.`,
      EADDRNOTAVAIL: `BIND_ADDRESS ${address} is not an address of this machine.`,
    };
    const reason = reasons[(cause as NodeJS.ErrnoException).code ?? ""];
    throw reason ? new StartError(reason, { cause }) : cause;
  }
}
