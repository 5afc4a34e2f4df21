import type { Logger } from "@casement/service";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { INTERNAL_FAILURE, LiveError, type LiveErrorCode } from "../live/live-error.ts";
import type { User } from "../live/method.ts";
import type { Authenticate } from "./door.ts";

export type UserRoutes = Hono<{ Variables: { user: User } }>;
export type Api = Hono<{ Bindings: HttpBindings; Variables: { user: User } }>;

interface ApiOptions {
  webUrl: string;
  authenticate: Authenticate;
  publicRoutes: Hono[];
  routes: UserRoutes[];
  log: Logger;
}

const STATUSES: Partial<Record<LiveErrorCode, ContentfulStatusCode>> = {
  invalid: 400,
  forbidden: 403,
  "not-found": 404,
  "rate-limited": 429,
  unavailable: 503,
};

export function createApi({ webUrl, authenticate, publicRoutes, routes, log }: ApiOptions): Api {
  const api: Api = new Hono();
  api.use(async (c, next) => {
    const reads = c.req.method === "GET" || c.req.method === "HEAD";
    if (!reads && c.req.header("origin") !== webUrl)
      return c.text(`Only ${webUrl} may do this.`, 403);
    c.header("Cache-Control", "no-store");
    return next();
  });
  for (const group of publicRoutes) api.route("/api", group);

  api.use(async (c, next) => {
    const user = await authenticate(c.env.incoming);
    if (!user) return c.text("Sign in first.", 401);
    c.set("user", user);
    return next();
  });
  for (const group of routes) api.route("/api", group);

  return api.onError((err, c) => {
    if (err instanceof HTTPException) return err.getResponse();
    if (err instanceof LiveError) {
      const { code, message, data } = err;
      return c.json({ code, message, data }, STATUSES[code] ?? 500);
    }
    log.error({ err, path: c.req.path }, "request failed");
    return c.text(INTERNAL_FAILURE, 500);
  });
}
