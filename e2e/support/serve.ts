import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";

/** An HTTP server on loopback, in the test's own process. */
export async function serve(listener: RequestListener, port = 0) {
  const server = createServer(listener).listen(port, "127.0.0.1");
  await once(server, "listening");
  const bound = server.address().port;
  return {
    server,
    port: bound,
    url: `http://127.0.0.1:${bound}`,
    async stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
