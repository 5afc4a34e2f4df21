import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

// Below the ports that the system hands out, and in a range per worker, so that nothing takes a
// port between its choice here and a child process listening on it.
const RANGE = 3000;
const first = 20_000 + RANGE * (Number(process.env.TEST_PARALLEL_INDEX ?? 3) % 4);
let next = randomInt(RANGE);

export async function freePort(): Promise<number> {
  const port = first + (next++ % RANGE);
  const probe = createServer().listen(port, "127.0.0.1");
  try {
    await once(probe, "listening");
  } catch {
    return freePort();
  }
  await once(probe.close(), "close");
  return port;
}
