import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { answers, button, composer, insideView } from "../../support/chat-page.ts";

/** From a page or an answer to the first key, and from there to Send. Nobody is quicker. */
const LOOKING_MS = 700;
const TYPING_MS = 500;

/** Milliseconds since the epoch, each read from the clock of the process in which it happened. */
export interface Times {
  sentAt: number;
  returnedAt: number;
  paintedAt: number;
}

declare global {
  /** In the bench's view. */
  function timeCalls(count: number, inFlight: number): Promise<number>;
  var nextPaint: Promise<Times>;
}

/** Runs `use` on a page in a new profile, with nothing cached and no process to reuse. */
export async function inNewTab<Result>(
  browser: Browser,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  await using context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  return await use(await context.newPage());
}

function listenForPaint(): void {
  let sentAt = 0;
  const noteSend = ({ timeStamp }: Event): void => {
    sentAt = performance.timeOrigin + timeStamp;
  };
  addEventListener("click", noteSend, { capture: true, once: true });
  globalThis.nextPaint = new Promise((resolve, reject) => {
    addEventListener("message", ({ data }) => data.paintedAt && resolve({ sentAt, ...data }));
    setTimeout(() => reject(new Error("No view painted a result.")), 30_000);
  });
}

/** Leaves the message in the composer and the pointer over Send. */
export async function type(page: Page, text: string): Promise<void> {
  await sleep(LOOKING_MS);
  await composer(page).fill(text);
  await button(page, "Send").hover();
  await sleep(TYPING_MS);
}

/** Sends a message, and waits for a view's paint without polling, which would slow the page. */
export async function sendForView(page: Page, text: string): Promise<Times> {
  await type(page, text);
  await page.evaluate(listenForPaint);
  // A locator's click would run the driver's own checks in the page, on the host's time.
  await page.mouse.down();
  await page.mouse.up();
  const times = await page.evaluate(() => nextPaint);
  await answers(page).last().and(page.locator("[aria-busy=false]")).waitFor();
  return times;
}

/** Milliseconds for each of `count` calls that the page's view makes, `inFlight` at a time. */
export function timeViewCalls(page: Page, count: number, inFlight: number): Promise<number> {
  return insideView(answers(page))
    .locator("body")
    .evaluate((_, batch) => timeCalls(batch.count, batch.inFlight), { count, inFlight });
}
