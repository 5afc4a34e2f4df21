import { hash, timingSafeEqual } from "node:crypto";
import { isLoopback } from "@casement/service";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { refuse } from "./refuse.ts";

export interface GuardOptions {
  /** The name in `DASHBOARD_URL`, which is served besides this machine's own. */
  hostname: string;
  token?: string;
  /** Serves no other machine, whatever address the server listens on. */
  localOnly: boolean;
}

const digest = (text: string): Buffer => hash("sha256", text, "buffer");

export function guard(options: GuardOptions): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const expected = options.token && digest(options.token);

  return async (context, next) => {
    const { headers, socket } = context.env.incoming;

    // A page that rebinds its own name to this address still sends that name.
    const url = URL.parse(`http://${headers.host}`);
    if (!url || !(url.hostname === options.hostname || isLoopback(url.hostname))) {
      return refuse(403, "This Host is not served. Set DASHBOARD_URL to the address you use.");
    }
    if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== url.host) {
      return refuse(403, "Pages of other origins may not call this server.");
    }

    // BIND_ADDRESS is shared with the chat, and opening that must not publish the metrics too.
    const { remoteAddress = "", localAddress } = socket;
    if (options.localOnly && remoteAddress !== localAddress && !isLoopback(remoteAddress)) {
      return refuse(403, "Only this machine is served. Set MCP_TOKEN to serve others.");
    }

    const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
    if (expected && !timingSafeEqual(digest(given), expected)) {
      return refuse(401, "Send MCP_TOKEN as a bearer token.", { "WWW-Authenticate": "Bearer" });
    }
    return next();
  };
}
