import { addressSettings, logSettings } from "@casement/service";
import { z } from "zod";
import { modelSettings } from "./model/models.ts";

const seconds = "must be a number of seconds";

export const webSettings = z.object({
  ...addressSettings.shape,
  ...logSettings.shape,
  ...modelSettings.shape,
  MCP_CONFIG: z.string().default("mcp.json"),
  MCP_TOKEN: z.string().optional(),
  DATA_DIR: z.string().default("data"),
  CASEMENT_SECRET: z.string().min(32, "must have at least 32 characters").optional(),
  DRAIN_SECONDS: z.coerce.number(seconds).min(0, seconds).default(5),
});

export type WebSettings = z.output<typeof webSettings>;
