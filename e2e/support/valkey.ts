import { findProgram } from "./find-program.ts";
import { freePort } from "./free-port.ts";
import { Program } from "./program.ts";

/** A real Valkey or Redis server on loopback, which stores nothing. */
export async function startValkey() {
  const port = String(await freePort());
  const binary = findProgram("valkey-server", "redis-server");
  const program = await new Program({
    command: [binary, "--bind", "127.0.0.1", "--port", port, "--save", ""],
    ready: ({ output, child }) => new RegExp(`^${child.pid}:.*Ready to accept`, "m").test(output),
  }).start();
  return { url: `redis://127.0.0.1:${port}`, program, stop: () => program.stop() };
}
