import * as z from "zod/mini";

/** From proxy to host, and only if `sandbox-resource-ready` carried `report: true`. */
export const SANDBOX_REPORT_METHOD = "ui/notifications/sandbox-report";

/** The proxy cuts each text of a report to this length. */
export const MAX_REPORT_TEXT = 2000;

const text = z.string().check(z.maxLength(MAX_REPORT_TEXT));

/** What the proxy saw of its view. A view can forge these, so they explain and never authorise. */
export const sandboxReportSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("loaded") }),
  z.object({
    kind: z.literal("error"),
    message: text,
    source: z.optional(text),
    line: z.optional(z.number()),
  }),
  z.object({ kind: z.literal("violation"), directive: text, blockedUri: text }),
  z.object({
    kind: z.literal("console"),
    level: z.enum(["debug", "log", "info", "warn", "error"]),
    text,
  }),
  z.object({ kind: z.literal("escape") }),
]);

export type SandboxReport = z.output<typeof sandboxReportSchema>;
