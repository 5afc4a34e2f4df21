import * as z from "zod";

export const RANGE_SECONDS = {
  "5m": 300,
  "15m": 900,
  "1h": 3_600,
  "6h": 21_600,
  "24h": 86_400,
  "7d": 604_800,
} as const;

export type Range = keyof typeof RANGE_SECONDS;
export const RANGES = Object.keys(RANGE_SECONDS) as Range[];
export const rangeSchema = z.enum(RANGES);

/** `ratio` is 0 to 1 and `percent` 0 to 100; both show as a percentage. */
export const unitSchema = z.enum([
  "number",
  "perSecond",
  "percent",
  "ratio",
  "bytes",
  "bytesPerSecond",
  "seconds",
  "milliseconds",
]);
export type Unit = z.infer<typeof unitSchema>;

export const thresholdsSchema = z.strictObject({
  warning: z.number().optional(),
  critical: z.number().optional(),
  /** Which side of a threshold is the bad one. Reaching it counts as crossing it. */
  direction: z.enum(["above", "below"]).optional(),
});
export type Thresholds = z.infer<typeof thresholdsSchema>;

const statusSchema = z.enum(["ok", "warning", "critical"]);
export type Status = z.infer<typeof statusSchema>;

/**
 * One value for each instant of the timeline; `null` is a gap. A schema for each of the
 * thousands of points would take longer to check than the chart does to draw.
 */
const valuesSchema = z.custom<(number | null)[]>(
  (values) => Array.isArray(values) && values.every((one) => one === null || Number.isFinite(one)),
);
export type Values = z.infer<typeof valuesSchema>;

const panelSchema = z.object({
  label: z.string(),
  unit: unitSchema,
  thresholds: thresholdsSchema.optional(),
  /** Why this panel has no data, while the others may. */
  error: z.string().optional(),
  warnings: z.array(z.string()).optional(),
});
export type Panel = z.infer<typeof panelSchema>;

const cardSchema = panelSchema.extend({
  value: z.number().nullable(),
  caption: z.string().optional(),
  trend: valuesSchema,
  /** Shows the status as the card's figure, with the value beneath it. */
  showsStatus: z.boolean().optional(),
});
export type Card = z.infer<typeof cardSchema>;

const seriesSchema = z.object({
  name: z.string(),
  values: valuesSchema,
  /** Draws the series in a status's colour instead of the palette's next. */
  tone: statusSchema.optional(),
});
export type Series = z.infer<typeof seriesSchema>;

const chartSchema = panelSchema.extend({
  series: z.array(seriesSchema),
  /** How many more series there are than those shown. */
  omitted: z.number().optional(),
});
export type Chart = z.infer<typeof chartSchema>;

/** Evenly spaced instants, in Unix seconds, shared by every panel. */
const timelineSchema = z.object({ start: z.number(), step: z.number(), points: z.number() });
export type Timeline = z.infer<typeof timelineSchema>;

/** The arguments that ask the server for the same dashboard again. */
export const subjectSchema = z.union([
  z.object({ query: z.string(), title: z.string().optional(), unit: unitSchema.optional() }),
  z.object({ topic: z.string().default("usage") }),
]);
export type Subject = z.infer<typeof subjectSchema>;

export const dashboardSchema = z.object({
  subject: subjectSchema,
  title: z.string(),
  /** Built-in topics use a fixed vocabulary, which the view translates. */
  builtIn: z.boolean(),
  topics: z.array(z.object({ name: z.string(), title: z.string(), builtIn: z.boolean() })),
  range: rangeSchema,
  /** Set when the data begins later than the range does, because the server is younger. */
  startedAt: z.number().optional(),
  updatedAt: z.number(),
  timeline: timelineSchema,
  cards: z.array(cardSchema),
  charts: z.array(chartSchema),
});
export type Dashboard = z.infer<typeof dashboardSchema>;
