import type { CallToolResult, Tool as Listing } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";

/** A mistake that the caller can correct. The message goes back as the tool's result. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export interface Tool {
  listing: Listing;
  call(input: unknown, signal: AbortSignal): Promise<CallToolResult>;
}

interface ToolOptions<Input extends z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  /** The tool's `_meta.ui`, which links it to a view and says who may call it. */
  ui: { resourceUri?: string; visibility: ("model" | "app")[]; entrypoints?: { type: string }[] };
  run(input: z.output<Input>, signal: AbortSignal): Promise<CallToolResult>;
}

/** Builds a read-only tool's listing once, since every stateless request has a new server. */
export function defineTool<Input extends z.ZodObject>(options: ToolOptions<Input>): Tool {
  const { input, ui, run, ...about } = options;
  return {
    listing: {
      ...about,
      inputSchema: z.toJSONSchema(input, { io: "input" }) as Listing["inputSchema"],
      annotations: { readOnlyHint: true, openWorldHint: false },
      // Older hosts know only the flat key.
      _meta: ui.resourceUri ? { ui, "ui/resourceUri": ui.resourceUri } : { ui },
    },
    async call(raw, signal) {
      const parsed = input.safeParse(withoutBlanks(raw));
      if (!parsed.success) throw new InputError(z.prettifyError(parsed.error));
      return run(parsed.data, signal);
    },
  };
}

/** Models and forms send `null` or an empty string for an argument they mean to leave out. */
function withoutBlanks(raw: unknown): object {
  const isBlank = (value: unknown): boolean =>
    value === null || (typeof value === "string" && !value.trim());
  return Object.fromEntries(Object.entries(raw ?? {}).filter(([, value]) => !isBlank(value)));
}
