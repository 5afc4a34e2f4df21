import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import type { Addresses } from "@casement/service";
import {
  GUEST_INFO_HEADER,
  type GuestInfo,
  PAGE_INFO_HEADER,
  type PageInfo,
} from "../live/page-info.ts";
import { pagePolicy } from "./page-policy.ts";

export interface Pages {
  /** Without `info`, for files that are the same for everyone. */
  serve(
    request: IncomingMessage,
    response: ServerResponse,
    info?: { page?: PageInfo; guest?: GuestInfo },
  ): Promise<void>;
  /** Next's own socket, for hot reload. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

interface PagesOptions {
  dir: string;
  dev: boolean;
  addresses: Addresses;
  port: number;
}

const encode = (info?: object): string | undefined =>
  info && encodeURIComponent(JSON.stringify(info));

export async function startPages({ dir, dev, addresses, port }: PagesOptions): Promise<Pages> {
  // Next takes every upgrade of the server that it is given, so it gets one that never listens.
  const httpServer = createServer();
  const { default: next } = await import("next");
  const app = next({ dir, dev, httpServer, hostname: new URL(addresses.webUrl).hostname, port });
  await app.prepare();
  const handle = app.getRequestHandler();

  return {
    serve(request, response, info) {
      const nonce = randomBytes(16).toString("base64");
      const policy = pagePolicy(addresses, nonce, dev);
      request.headers["content-security-policy"] = policy;
      request.headers["x-nonce"] = nonce;
      request.headers[PAGE_INFO_HEADER] = encode(info?.page);
      request.headers[GUEST_INFO_HEADER] = encode(info?.guest);
      response.setHeader("Content-Security-Policy", policy);
      return handle(request, response);
    },
    upgrade(request, socket, head) {
      if (!dev || !httpServer.emit("upgrade", request, socket, head)) socket.destroy();
    },
    close: () => app.close(),
  };
}
