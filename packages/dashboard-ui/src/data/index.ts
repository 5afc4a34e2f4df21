export * from "./dashboard.ts";
export { createValueFormat, type FormatValue } from "./format-value.ts";
export { type Statistics, statisticsOf } from "./statistics.ts";
export { SEVERITY, statusOf, worstOf } from "./status.ts";
export { timesOf } from "./times-of.ts";
