import { Counter, collectDefaultMetrics, Histogram, Registry } from "prom-client";
import { type HandledRequest, OUTCOMES } from "./handled-request.ts";

export interface Metrics {
  record(request: HandledRequest): void;
  respond(): Promise<Response>;
}

/** What `/metrics` exposes: this server's requests, and Node's standard process metrics. */
export function createMetrics(toolNames: string[]): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 50 });

  const requests = new Counter({
    name: "casement_mcp_requests_total",
    help: "MCP requests answered, by tool (none for other methods) and outcome.",
    labelNames: ["tool", "outcome"],
    registers: [registry],
  });
  const duration = new Histogram({
    name: "casement_mcp_request_duration_seconds",
    help: "Time taken to answer an MCP request.",
    buckets: [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10],
    registers: [registry],
  });

  // rate() cannot see the first increase of a series that it never saw at zero.
  for (const tool of ["none", ...toolNames]) {
    for (const outcome of OUTCOMES) requests.inc({ tool, outcome }, 0);
  }

  return {
    record({ tool = "none", outcome, milliseconds }) {
      requests.inc({ tool, outcome });
      duration.observe(milliseconds / 1000);
    },
    respond: async () =>
      new Response(await registry.metrics(), { headers: { "Content-Type": registry.contentType } }),
  };
}
