import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { sql } from "kysely";
import type { Database } from "../store/schema.ts";
import type { Metrics } from "./metrics.ts";

/** For load balancers and scrapers, which reach a replica under any name. */
export const PROBE_PATHS = ["/healthz", "/readyz", "/metrics"];

export function probes(db: Database, metrics: Metrics | undefined): Hono {
  const routes = new Hono();
  routes.get("/healthz", (c) => c.text("ok"));
  // Redis is not asked: without it a replica still serves its own tabs, and all would fail at once.
  routes.get("/readyz", (c) =>
    sql`select 1`.execute(db).then(
      () => c.text("ok"),
      () => c.text("The database is unreachable.", 503),
    ),
  );
  if (metrics) {
    const { registry, token } = metrics;
    routes.get("/metrics", bearerAuth({ token }), async (c) =>
      c.body(await registry.metrics(), 200, { "Content-Type": registry.contentType }),
    );
  }
  return routes;
}
