import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Frame, Page } from "@playwright/test";
import { answers, button, composer } from "../../support/chat-page.ts";

/** Between the first key and Send. Nobody types a message faster. */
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

export async function type(page: Page, text: string): Promise<void> {
  await page.waitForLoadState("networkidle");
  await composer(page).fill(text);
  await sleep(TYPING_MS);
}

/** Sends a message, and waits for a view's paint without polling, which would slow the page. */
export async function sendForView(page: Page, text: string): Promise<Times> {
  await type(page, text);
  await page.evaluate(listenForPaint);
  await button(page, "Send").click();
  const times = await page.evaluate(() => nextPaint);
  await answers(page).last().and(page.locator("[aria-busy=false]")).waitFor();
  return times;
}

/** The documents of the live views, which lie two frames down. */
export const viewFrames = (page: Page): Frame[] =>
  page.frames().filter((frame) => frame.parentFrame()?.parentFrame());

/** Milliseconds for each of `count` calls that the page's view makes, `inFlight` at a time. */
export function timeViewCalls(page: Page, count: number, inFlight: number): Promise<number> {
  const [view] = viewFrames(page);
  if (!view) throw new Error("The page has no view.");
  return view.evaluate(({ count, inFlight }) => timeCalls(count, inFlight), { count, inFlight });
}
