import type { Page } from "@playwright/test";
import { openSocket } from "../../support/socket.ts";
import { type Figure, interleave, type Measure, timed } from "../measure.ts";
import { format } from "../report.ts";
import { startCasement } from "../rig/hosts.ts";
import { seedStore } from "../rig/seed-store.ts";
import { inNewTab } from "../rig/tab.ts";

const NOWHERE = "zeppelin";
const SEARCHES = { "a word that all hold": "latency", "a word that none holds": NOWHERE };

/** From the start of the navigation until the sidebar lists a conversation. */
async function timeSidebar(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: "commit" });
  const listed = await page.waitForFunction(
    () => document.querySelector('a[href^="/c/"]') && performance.now(),
  );
  return Number(await listed.jsonValue());
}

/** How long each of a stream of small requests takes while a search finds nothing. */
async function waitsDuringSearch({
  call,
}: Awaited<ReturnType<typeof openSocket>>): Promise<number[]> {
  let isSearching = true;
  const search = call("conversations.list", { search: NOWHERE }).finally(() => {
    isSearching = false;
  });
  const waits: number[] = [];
  while (isSearching) waits.push(await timed(() => call("conversation.get", { id: "chat-0" })));
  await search;
  return waits;
}

export const history: Measure = async ({ browser, cleanup }) => {
  const stack = await startCasement(cleanup);
  const socket = await openSocket(stack.url);
  cleanup.defer(socket.close);
  const figures: Figure[] = [];
  let stored = 0;

  for (const count of [1000, 10_000, 100_000]) {
    const ids = Array.from({ length: count - stored }, () => `chat-${stored++}`);
    await seedStore(
      stack,
      ids.map((id) => ({ id, title: id, messages: 10 })),
    );
    const among = `${format(count)} conversations`;
    const sidebar = await interleave([stack.url], { rounds: 3 }, (url) =>
      inNewTab(browser, (page) => timeSidebar(page, url)),
    );
    for (const { samples } of sidebar) {
      figures.push({
        label: `Load the page until its sidebar lists ${among}`,
        unit: "ms",
        samples,
      });
    }
    const searches = await interleave(Object.entries(SEARCHES), { rounds: 7 }, ([, search]) =>
      timed(() => socket.call("conversations.list", { search })),
    );
    for (const { subject, samples } of searches) {
      figures.push({ label: `Search ${among} for ${subject[0]}`, unit: "ms", samples });
    }
    const samples = await waitsDuringSearch(socket);
    figures.push({ label: "Another request meanwhile", unit: "ms", samples });
  }
  return figures;
};
