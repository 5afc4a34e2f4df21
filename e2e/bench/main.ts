import { cpus, totalmem } from "node:os";
import type { Comparison, Figure, Measure } from "./measure.ts";
import { conversation } from "./measures/conversation.ts";
import { dashboard } from "./measures/dashboard.ts";
import { history } from "./measures/history.ts";
import {
  largeAnswer,
  largeArguments,
  largeAttachment,
  largeRefused,
  largeResult,
} from "./measures/large.ts";
import { manyAnswers, manyCalls, manyTools } from "./measures/many.ts";
import * as sideBySide from "./measures/side-by-side.ts";
import { firstLoad, start } from "./measures/start.ts";
import { typing } from "./measures/typing.ts";
import { report } from "./report.ts";
import { launchBrowser } from "./rig/launch-browser.ts";

const MEASURES: Record<string, Measure> = {
  "paint-first": sideBySide.paintFirst,
  "paint-far": sideBySide.paintFar,
  "paint-again": sideBySide.paintAgain,
  "paint-paced-short": sideBySide.paintPacedShort,
  "paint-paced-long": sideBySide.paintPacedLong,
  "calls-near": sideBySide.callsNear,
  "calls-far": sideBySide.callsFar,
  conversation,
  typing,
  history,
  "many-tools": manyTools,
  "many-answers": manyAnswers,
  "many-calls": manyCalls,
  "large-result": largeResult,
  "large-refused": largeRefused,
  "large-answer": largeAnswer,
  "large-arguments": largeArguments,
  "large-attachment": largeAttachment,
  "first-load": firstLoad,
  start,
  dashboard,
};

const names = Object.keys(MEASURES);
const wanted = process.argv.slice(2);
const unknown = wanted.find((prefix) => !names.some((name) => name.startsWith(prefix)));
if (unknown !== undefined) {
  console.error(`No measure's name starts with "${unknown}". They are: ${names.join(", ")}.`);
  process.exit(2);
}

// Exiting ends the programs that were started. The driver would only close its browser.
process.on("SIGTERM", () => process.exit(143));

await using browser = await launchBrowser();
const results: (Comparison | Figure)[] = [];
for (const [name, measure] of Object.entries(MEASURES)) {
  if (wanted.length > 0 && !wanted.some((prefix) => name.startsWith(prefix))) continue;
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${name}`);
  try {
    await using cleanup = new AsyncDisposableStack();
    results.push(...(await measure({ browser, cleanup })));
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`\n${report(results)}\n\nMedians, with quartiles in brackets.`);
console.log(`${machine}, Node ${process.versions.node}, Chromium ${browser.version()}.`);
console.log(`The run took ${process.uptime().toFixed(0)} s.`);
