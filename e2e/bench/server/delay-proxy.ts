import { connect, createServer, type Server } from "node:net";
import { pipeline, Transform } from "node:stream";

const delay = (ms: number): Transform =>
  new Transform({
    transform(chunk, _encoding, next) {
      setTimeout(() => this.push(chunk), ms);
      next();
    },
    flush: (done) => void setTimeout(done, ms),
  });

/** Holds every byte to and from a loopback port for half of `roundTripMs`. Connecting is free. */
export function delayProxy(port: number, roundTripMs: number): Server {
  return createServer({ noDelay: true }, (client) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    const hangUp = (): void => {
      client.destroy();
      server.destroy();
    };
    pipeline(client, delay(roundTripMs / 2), server, hangUp);
    pipeline(server, delay(roundTripMs / 2), client, hangUp);
  });
}
