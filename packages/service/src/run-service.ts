import { StartError } from "./start-error.ts";

type Stop = () => Promise<void> | void;

/** Starts a process's one service, and stops it once on the first signal to end. */
export async function runService(start: () => Promise<Stop>): Promise<void> {
  const signalled = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  try {
    const stop = await start();
    await signalled;
    await stop();
    process.exit(0);
  } catch (error) {
    console.error(error instanceof StartError ? `Casement cannot start: ${error.message}` : error);
    process.exit(1);
  }
}
