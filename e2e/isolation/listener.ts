import { createSocket } from "node:dgram";
import { once } from "node:events";
import { serve } from "../support/serve.ts";

export type Listener = Awaited<ReturnType<typeof startListener>>;

/** The outside world: a loopback address that notes whatever reaches it. */
export async function startListener() {
  const requests: string[] = [];
  const contacts: ("tcp" | "udp")[] = [];

  const http = await serve((request, response) => {
    requests.push(request.url);
    // No content keeps a navigated tab where it is, for the test's next step.
    const status = request.headers["sec-fetch-dest"] === "document" ? 204 : 200;
    response.writeHead(status, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/html" });
    response.end("Outside");
  });
  http.server.on("connection", () => contacts.push("tcp"));

  const udp = createSocket("udp4").bind(0, "127.0.0.1");
  udp.on("message", () => contacts.push("udp"));
  await once(udp, "listening");

  return {
    url: http.url,
    stun: `stun:127.0.0.1:${udp.address().port}`,
    requests,
    contacts,
    async stop() {
      udp.close();
      await http.stop();
    },
  };
}
