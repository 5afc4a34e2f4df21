import { addressSettings, logSettings } from "@casement/service";
import { z } from "zod";
import { accountSettings } from "./accounts/server/settings.ts";
import { modelSettings } from "./model/models.ts";
import { storeSettings } from "./store/store-settings.ts";

const seconds = "must be a number of seconds";

export const webSettings = z.object({
  ...addressSettings.shape,
  ...logSettings.shape,
  ...modelSettings.shape,
  ...storeSettings.shape,
  ...accountSettings.shape,
  MCP_CONFIG: z.string().default("mcp.json"),
  MCP_TOKEN: z.string().optional(),
  REDIS_URL: z
    .string()
    .regex(/^rediss?:\/\//, "must start with redis:// or rediss://")
    .optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^[\w.~+/-]+=*$/, "may hold letters, digits and -._~+/")
    .optional(),
  CASEMENT_SECRET: z.string().min(32, "must have at least 32 characters").optional(),
  DRAIN_SECONDS: z.coerce.number(seconds).min(0, seconds).default(5),
});

export type WebSettings = z.output<typeof webSettings>;
