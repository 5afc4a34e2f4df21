import type { Page } from "@playwright/test";
import { views } from "../../support/chat-page.ts";
import { type Figure, interleave, type Measure, median } from "../measure.ts";
import { format } from "../report.ts";
import { startCasement, startServer } from "../rig/hosts.ts";
import { seedStore } from "../rig/seed-store.ts";
import { inNewTab } from "../rig/tab.ts";

const SIZES = [10, 1000, 10_000];
/** By then the page holds as many messages as it ever draws at once. */
const FIRST_SCREENS = 100;

/** From the start of the navigation until a view has painted its result. */
async function timeOpening(page: Page, url: string): Promise<number> {
  await page.addInitScript(() => {
    if (window !== top) return;
    globalThis.nextPaint = new Promise((resolve) => {
      addEventListener("message", ({ data }) => data.paintedAt && resolve(data));
    });
  });
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(async () => (await nextPaint).paintedAt - performance.timeOrigin);
}

/** Scrolls up for `screens` screens, and says whether there is more above. */
async function scrollUp(screens: number): Promise<boolean> {
  const scroller = document.querySelector("[data-chat-scroller]") as HTMLElement;
  for (let screen = 0; screen < screens; screen++) {
    scroller.scrollTop -= scroller.clientHeight;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  // A spinner at the top stands for earlier messages that are on their way.
  return scroller.scrollTop > 0 || scroller.querySelector("[aria-label=Loading]") !== null;
}

async function scrollThrough(page: Page, messages: number): Promise<Figure[]> {
  const devtools = await page.context().newCDPSession(page);
  async function heapMb(): Promise<number> {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
    return (usedSize + embedderHeapUsedSize) / 1e6;
  }
  await page.evaluate(scrollUp, FIRST_SCREENS);
  const early = await heapMb();
  const frames = views(page).locator("iframe");
  let live = 0;
  while (await page.evaluate(scrollUp, 5)) live = Math.max(live, await frames.count());
  const late = await heapMb();
  return [
    {
      label: `Scroll through the ${format(messages)}: most views live at once`,
      unit: "",
      samples: [live],
    },
    { label: `The page's heap after ${FIRST_SCREENS} screens`, unit: "MB", samples: [early] },
    { label: "The page's heap at the top", unit: "MB", samples: [late] },
  ];
}

export const conversation: Measure = async ({ browser, cleanup }) => {
  const stack = await startCasement(cleanup, { bench: await startServer(cleanup) });
  const seeds = SIZES.map((messages) => ({ id: `of-${messages}`, title: "Long", messages }));
  await seedStore(
    stack,
    seeds.map((seed) => ({ ...seed, views: true })),
  );
  const series = await interleave(seeds, { rounds: 5 }, ({ id }) =>
    inNewTab(browser, (page) => timeOpening(page, `${stack.url}/c/${id}`)),
  );
  const scrolling: Figure[] = [];
  for (const { id, messages } of seeds.slice(1)) {
    await inNewTab(browser, async (page) => {
      await timeOpening(page, `${stack.url}/c/${id}`);
      scrolling.push(...(await scrollThrough(page, messages)));
    });
  }

  const limit = 2 * median(series[0]?.samples ?? []);
  const opening = series.map(
    ({ subject: { messages }, samples }, index): Figure => ({
      label: `Open a conversation of ${format(messages)} messages and ${format(messages / 5)} views`,
      unit: "ms",
      samples,
      limit: index > 0 ? limit : undefined,
    }),
  );
  return [...opening, ...scrolling];
};
