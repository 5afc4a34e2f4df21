import type { Page } from "@playwright/test";
import { answers, button, composer, converse, send } from "../../support/chat-page.ts";
import { say } from "../../support/model-script.ts";
import type { Stack } from "../../support/stack.ts";
import { type Figure, type Measure, quantile } from "../measure.ts";
import { format } from "../report.ts";
import { startCasement } from "../rig/hosts.ts";
import { markdown, prose } from "../rig/sample-text.ts";
import { inNewTab } from "../rig/tab.ts";

const FRAME_MS = 1000 / 60;

/** Times each key from its press to the next paint, and counts changes to earlier messages. */
function watchPage(): { keys: number[]; redrawn: number } {
  const seen = { keys: [] as number[], redrawn: 0 };
  addEventListener("keydown", ({ timeStamp }) => {
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => seen.keys.push(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  });
  const changes = new MutationObserver((records) => {
    seen.redrawn += records.length;
  });
  for (const message of [...document.querySelectorAll("article[data-role]")].slice(0, -1)) {
    changes.observe(message, { subtree: true, childList: true, characterData: true });
  }
  return seen;
}

async function typeDuring(page: Page, { url, model }: Stack, length: number): Promise<Figure[]> {
  await page.goto(url);
  model.reply(say(markdown(2000)));
  await converse(page, "An earlier question");
  // The answer so far comes at once. The rest comes at 100 tokens a second.
  const rest = say(markdown(20_000), { size: 4, delayMs: 10 });
  model.reply(say(`${markdown(length)}# Onward\n\n`), rest);
  await send(page, "Tell me everything");
  await answers(page).last().getByRole("heading", { name: "Onward" }).waitFor();

  const watched = await page.evaluateHandle(watchPage);
  await composer(page).focus();
  await page.keyboard.type(prose(80), { delay: 60 });
  const { keys, redrawn } = await watched.jsonValue();
  await button(page, "Stop").click();

  const label = `Key to paint while an answer streams on from ${format(length)} characters`;
  return [
    { label, unit: "ms", samples: keys, limit: FRAME_MS },
    { label: "Its 95th percentile", unit: "ms", samples: [quantile(keys, 0.95)] },
    { label: "Changes to earlier messages meanwhile", unit: "", samples: [redrawn], limit: 0 },
  ];
}

export const typing: Measure = async ({ browser, cleanup }) => {
  const stack = await startCasement(cleanup);
  const figures: Figure[] = [];
  for (const length of [10_000, 100_000]) {
    figures.push(...(await inNewTab(browser, (page) => typeDuring(page, stack, length))));
  }
  return figures;
};
