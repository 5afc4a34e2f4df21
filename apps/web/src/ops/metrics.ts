import type { Registry } from "prom-client";
import { LiveError } from "../live/live-error.ts";
import type { Method, Methods } from "../live/method.ts";

export interface Metrics {
  token: string;
  registry: Registry;
  /** The same methods, counted and timed. */
  observe(methods: Methods): Methods;
  gauge(name: string, help: string, read: () => number): void;
}

export async function createMetrics(token: string): Promise<Metrics> {
  const { collectDefaultMetrics, Gauge, Histogram, Registry } = await import("prom-client");
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const calls = new Histogram({
    name: "casement_socket_call_seconds",
    help: "How long tabs' calls took, views' calls included.",
    labelNames: ["method", "outcome"],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5, 30],
    registers: [registry],
  });

  const observed = (name: string, method: Method): Method => ({
    async run(params, context) {
      const end = calls.startTimer({ method: name });
      try {
        const result = await method.run(params, context);
        // A subscription lasts as long as its tab likes, which says nothing about us.
        if (!context.signal.aborted) end({ outcome: "ok" });
        return result;
      } catch (error) {
        if (!context.signal.aborted)
          end({ outcome: error instanceof LiveError ? error.code : "internal" });
        throw error;
      }
    },
  });

  return {
    token,
    registry,
    observe: (methods) =>
      Object.fromEntries(Object.entries(methods).map(([name, one]) => [name, observed(name, one)])),
    gauge(name, help, read) {
      const gauge = new Gauge({
        name,
        help,
        registers: [registry],
        collect: (): void => gauge.set(read()),
      });
    },
  };
}
