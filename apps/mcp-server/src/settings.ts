import { addressSettings, httpUrl, logSettings } from "@casement/service";
import { z } from "zod";

const token = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, "must be the token alone, in ASCII and without spaces");

const timeoutError = "must be a number of seconds, 600 at most";

export const settingsSchema = z.object({
  ...addressSettings.shape,
  ...logSettings.shape,
  MCP_TOKEN: token.optional(),
  PROMETHEUS_URL: httpUrl.optional(),
  PROMETHEUS_TOKEN: token.optional(),
  PROMETHEUS_TIMEOUT: z.coerce
    .number(timeoutError)
    .positive(timeoutError)
    .max(600, timeoutError)
    .default(10),
  DASHBOARDS_CONFIG: z.string().optional(),
});

export type Settings = z.output<typeof settingsSchema>;
