import type { Browser } from "@playwright/test";
import { bareHost } from "../dashboard/support/bare-host.ts";
import { noisySeries, sampleResult } from "../dashboard/support/sample-dashboard.ts";

export const DASHBOARD_DRAW_BUDGET_MS = 100;

/**
 * Milliseconds from posting a result of 20 series of 1,000 points to a freshly loaded view,
 * until the frame that shows the chart is painted. One figure for each run.
 */
export async function measureDashboardDraw(browser: Browser, runs = 9): Promise<number[]> {
  const result = sampleResult(noisySeries(20, 1_000));
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    // A page of its own, so that no run finds the code warm.
    const page = await browser.newPage({ viewport: { width: 768, height: 900 } });
    const host = await bareHost(page);
    await host.mount();
    await host.view.getByRole("progressbar").waitFor();
    times.push(await page.evaluate(postAndTime, JSON.stringify(result)));
    await page.close();
  }
  return times;
}

async function postAndTime(json: string): Promise<number> {
  const view = frames[0] as Window;
  const message = {
    jsonrpc: "2.0",
    method: "ui/notifications/tool-result",
    params: JSON.parse(json),
  };
  const nextPaint = (): Promise<void> =>
    new Promise((resolve) => view.requestAnimationFrame(() => setTimeout(resolve)));

  await nextPaint();
  const start = performance.now();
  view.postMessage(message, "*");
  const canvas = await new Promise<HTMLCanvasElement>((resolve) => {
    new MutationObserver(() => {
      const found = view.document.querySelector("canvas");
      if (found) resolve(found);
    }).observe(view.document.body, { childList: true, subtree: true });
  });
  await nextPaint();
  // Reading pixels waits for any drawing that the browser has put off.
  const pixels = canvas.getContext("2d")?.getImageData(canvas.width / 2, 0, 1, canvas.height).data;
  const elapsed = performance.now() - start;
  if (!pixels?.some((channel) => channel === 255)) throw new Error("The chart was not drawn.");
  return elapsed;
}
