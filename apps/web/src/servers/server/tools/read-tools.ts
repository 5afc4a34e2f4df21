import { specTypeSchemas, type Tool } from "@modelcontextprotocol/client";
import { z } from "zod";
import type { Entrypoint } from "../../overview.ts";
import type { CatalogTool } from "../../servers.ts";
import { argumentChecker } from "./argument-checker.ts";

const ENTRYPOINTS: Entrypoint[] = ["global", "thread"];

export const toolName = z.string().regex(/^[^\p{Cc}]{1,256}$/u);
const named = z.object({ name: toolName });
const entrypoint = z.object({ type: z.string() });
const metaSchema = z.object({
  "ui/resourceUri": z.unknown().optional(),
  ui: z
    .object({
      resourceUri: z.unknown().optional(),
      visibility: z.array(z.unknown()).nullish(),
      entrypoints: z.array(z.unknown()).catch([]),
    })
    .nullish(),
});

export interface OfferedTool extends CatalogTool {
  /** Those that it declares and we know, or null if it declares none. */
  entrypoints: Entrypoint[] | null;
}

export type UnnamedTool = Omit<OfferedTool, "modelName">;

/** Several server libraries write an absent field as null. */
export const withoutNulls = (item: unknown): unknown =>
  typeof item === "object" && item !== null
    ? Object.fromEntries(Object.entries(item).filter(([, value]) => value !== null))
    : item;

function parseDefinition(item: unknown): Tool {
  const parsed = specTypeSchemas.Tool["~standard"].validate(withoutNulls(item));
  if (parsed.issues) {
    const [{ path, message } = { message: "" }] = parsed.issues;
    throw new Error(`${path?.join(".") || "definition"}: ${message}`);
  }
  if (!toolName.safeParse(parsed.value.name).success) throw new Error("its name is unusable");
  if (parsed.value.execution?.taskSupport === "required") {
    throw new Error("it runs only as a task, which Casement does not support");
  }
  return parsed.value;
}

function readTool(server: string, item: unknown, warn: (fault: string) => void): UnnamedTool {
  const definition = parseDefinition(item);
  const meta = metaSchema.safeParse(definition._meta ?? {}).data;
  // Guessing could show the model a tool that was meant for the app alone.
  if (!meta) throw new Error("_meta.ui must be an object, and its visibility a list");

  const uri = meta.ui?.resourceUri ?? meta["ui/resourceUri"] ?? null;
  const resourceUri = typeof uri === "string" && uri.startsWith("ui://") ? uri : null;
  if (uri !== resourceUri) warn("has no view: its resourceUri must start with ui://");
  const forModel = meta.ui?.visibility?.includes("model") ?? true;
  const declared = meta.ui?.entrypoints.flatMap((it) => entrypoint.safeParse(it).data?.type ?? []);
  const entrypoints = declared?.length ? ENTRYPOINTS.filter((it) => declared.includes(it)) : null;
  return {
    server,
    definition,
    resourceUri,
    forModel,
    forApp: meta.ui?.visibility?.includes("app") ?? true,
    entrypoints,
    openable: resourceUri !== null && (entrypoints ? entrypoints.length > 0 : forModel),
    faultIn: argumentChecker(definition.inputSchema),
  };
}

/** Keeps every tool that can be used, and says what is wrong with the others. */
export function readTools(
  server: string,
  items: unknown[],
): { tools: UnnamedTool[]; faults: string[] } {
  const tools = new Map<string, UnnamedTool>();
  const faults: string[] = [];
  for (const [index, item] of items.entries()) {
    const name = named.safeParse(item).data?.name ?? `Tool ${index + 1}`;
    try {
      if (tools.has(name)) throw new Error("an earlier tool has the same name");
      const tool = readTool(server, item, (fault) => faults.push(`${name} ${fault}`));
      tools.set(tool.definition.name, tool);
    } catch (error) {
      faults.push(`${name} is left out: ${(error as Error).message}`);
    }
  }
  return { tools: [...tools.values()], faults };
}
