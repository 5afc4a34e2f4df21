import { StartError } from "./start-error.ts";

type Stop = () => Promise<void> | void;

/** Starts a process's one service, and stops it once on a signal or when its launcher dies. */
export async function runService(start: () => Promise<Stop>): Promise<void> {
  const signalled = new Promise((resolve) => {
    for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"]) process.on(event, resolve);
    // The launcher may have died while this process was still loading.
    if (process.connected === false) resolve(undefined);
  });
  try {
    const stop = await start();
    if (process.connected) process.send?.("ready");
    await signalled;
    await stop();
    process.exit(0);
  } catch (error) {
    console.error(error instanceof StartError ? `Casement cannot start: ${error.message}` : error);
    process.exit(1);
  }
}
