import { once } from "node:events";
import { onTestFinished } from "vitest";

/** Listens on a free loopback port until the test ends. */
export async function serve(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
