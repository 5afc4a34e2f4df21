import { readFileSync } from "node:fs";
import { type Thresholds, thresholdsSchema, unitSchema } from "@casement/dashboard-ui/data";
import { StartError } from "@casement/service";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { z } from "zod";
import { topicKey } from "../topics/topic.ts";

const MAX_PANELS = 24;

const text = z.string().trim().min(1).max(200);
export const querySchema = z.string().trim().min(1).max(4_000);

function warnsFirst({ warning, critical, direction }: Thresholds): boolean {
  if (warning === undefined || critical === undefined) return true;
  return direction === "below" ? warning >= critical : warning <= critical;
}

const panelSchema = z.strictObject({
  label: text,
  query: querySchema,
  unit: unitSchema.default("number"),
  thresholds: thresholdsSchema
    .refine(
      ({ warning, critical }) => (warning ?? critical) !== undefined,
      "needs warning or critical",
    )
    .refine(warnsFirst, 'critical comes before warning; if low is bad, set "direction": "below"')
    .optional(),
});

const topicSchema = z
  .strictObject({
    name: text.refine(topicKey, "needs a letter or digit"),
    title: text.optional(),
    cards: z
      .array(panelSchema.extend({ caption: text.optional() }))
      .max(MAX_PANELS)
      .default([]),
    charts: z
      .array(panelSchema.extend({ legend: text.optional() }))
      .max(MAX_PANELS)
      .default([]),
  })
  .refine(({ cards, charts }) => cards.length + charts.length, "needs a card or a chart");

export type TopicDefinition = z.output<typeof topicSchema>;

const fileSchema = z.strictObject({ topics: z.array(topicSchema).max(100).default([]) });

/** Reads the operator's topics, none of which may reuse one of the `reserved` names. */
export function readDashboardsFile(path: string, reserved: string[]): TopicDefinition[] {
  const parsed = fileSchema.safeParse(readJson(path) ?? {});
  if (!parsed.success) {
    const faults = parsed.error.issues
      .slice(0, 5)
      .map((issue) => `${z.core.toDotPath(issue.path) || "top level"}: ${issue.message}`);
    throw new StartError(`${path}: ${faults.join("; ")}.`);
  }
  const taken = new Set(reserved.map(topicKey));
  for (const { name } of parsed.data.topics) {
    if (taken.has(topicKey(name))) {
      throw new StartError(`${path}: there is already a topic named "${name}".`);
    }
    taken.add(topicKey(name));
  }
  return parsed.data.topics;
}

function readJson(path: string): unknown {
  let source: string;
  try {
    source = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const reason = cause instanceof TypeError ? "save it as UTF-8" : code;
    throw new StartError(`${path} cannot be read: ${reason}.`, { cause });
  }
  const errors: ParseError[] = [];
  let json: unknown;
  try {
    json = parse(source, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (cause) {
    throw new StartError(`${path} is nested too deeply.`, { cause });
  }
  const [first] = errors;
  if (!first) return json;
  const line = source.slice(0, first.offset).split("\n").length;
  throw new StartError(`${path} is not JSON: ${printParseErrorCode(first.error)} on line ${line}.`);
}
