import type { Page } from "@playwright/test";
import { type Action, callTool, say, wait } from "../../support/model-script.ts";
import { type Bench, type Comparison, interleave, type Measure } from "../measure.ts";
import { startBaseline, startCasement, startServer } from "../rig/hosts.ts";
import { answerWith, CLOSING, TOPIC } from "../rig/script-model.ts";
import { inNewTab, sendForView, type Times, timeViewCalls } from "../rig/tab.ts";

const FAR_MS = 20;
const PACE = { size: 4, delayMs: 30 };

interface Scene {
  roundTripMs?: number;
  /** What the model does with each message. By default it calls the small app at once. */
  call?: Action[];
  /** What it does with the result. By default it says one sentence at once. */
  closing?: Action[];
}

/** The addresses of the baseline and of Casement, which share a server and a model. */
async function startBoth(
  { cleanup }: Bench,
  { roundTripMs, call, closing }: Scene,
): Promise<string[]> {
  const serverUrl = await startServer(cleanup, roundTripMs);
  const { url, model } = await startCasement(cleanup, { bench: serverUrl });
  answerWith(model, call, closing);
  return [await startBaseline(cleanup, { serverUrl, modelUrl: model.url }), url];
}

function compare(label: string, goal: number, series: { samples: number[] }[]): Comparison {
  const [baseline = [], casement = []] = series.map(({ samples }) => samples);
  return { label, goal, baseline, casement };
}

interface Painting extends Scene {
  label: string;
  goal: number;
  from: keyof Times;
  shownBefore?: boolean;
  rounds?: number;
}

function painting({ label, goal, from, shownBefore, rounds = 7, ...scene }: Painting): Measure {
  return async (bench) => {
    const urls = await startBoth(bench, scene);
    const series = await interleave(urls, { rounds }, (url) =>
      inNewTab(bench.browser, async (page) => {
        await page.goto(url);
        if (shownBefore) await sendForView(page, "Show me");
        const times = await sendForView(page, "Show me");
        return times.paintedAt - times[from];
      }),
    );
    return [compare(label, goal, series)];
  };
}

export const paintFirst = painting({
  label: "Send to result painted in the first view, instant model",
  goal: 2,
  from: "sentAt",
});

export const paintFar = painting({
  label: `The same, server ${FAR_MS} ms away`,
  goal: 3,
  from: "sentAt",
  roundTripMs: FAR_MS,
});

export const paintAgain = painting({
  label: "Send to a 4 MB view shown before",
  goal: 2,
  from: "sentAt",
  call: [callTool("show_large", TOPIC)],
  shownBefore: true,
});

/** The stock renderer also mounts while arguments stream, so their length decides its figure. */
const paced = (label: string, input: object): Measure =>
  painting({
    label,
    goal: 3,
    from: "returnedAt",
    // The interval is shorter than a frame, and varies by much of itself.
    rounds: 15,
    call: [wait(300), callTool("show_small", input, PACE)],
    closing: [wait(300), say(CLOSING, PACE)],
  });

export const paintPacedShort = paced(
  "Tool result to painted, model paced (300 ms, then 30 ms a chunk), 5 chunks of arguments",
  { topic: "usage" },
);

export const paintPacedLong = paced("The same, 10 chunks of arguments", TOPIC);

interface Batch {
  label: string;
  goal: number;
  count: number;
  inFlight: number;
}

function calling(scene: Scene, batches: Batch[]): Measure {
  return async (bench) => {
    const pages: Page[] = [];
    for (const url of await startBoth(bench, scene)) {
      const page = bench.cleanup.use(await bench.browser.newPage());
      await page.goto(url);
      await sendForView(page, "Show me");
      pages.push(page);
    }
    const comparisons: Comparison[] = [];
    for (const { label, goal, count, inFlight } of batches) {
      const series = await interleave(pages, { rounds: 9, warmUps: 3 }, (page) =>
        timeViewCalls(page, count, inFlight),
      );
      comparisons.push(compare(label, goal, series));
    }
    return comparisons;
  };
}

export const callsNear = calling({}, [
  { label: "A view's call, one at a time", goal: 2, count: 40, inFlight: 1 },
  { label: "A view's calls, 16 in flight, each", goal: 2, count: 96, inFlight: 16 },
]);

export const callsFar = calling({ roundTripMs: FAR_MS }, [
  { label: `A view's call, server ${FAR_MS} ms away`, goal: 3, count: 5, inFlight: 1 },
]);
