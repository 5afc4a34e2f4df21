import { type Logger, pino } from "pino";
import { z } from "zod";

export type { Logger };

const LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

export const logSettings = z.object({
  LOG_LEVEL: z.enum(LEVELS, `must be one of ${LEVELS.join(", ")}`).default("info"),
});

/** JSON lines. Callers log ids and names, never message text, arguments or secrets. */
export function createLogger(
  name: string,
  level: (typeof LEVELS)[number],
  stream: "stdout" | "stderr" = "stdout",
): Logger {
  return pino(
    { level, base: { name }, formatters: { level: (label) => ({ level: label }) } },
    process[stream],
  );
}
