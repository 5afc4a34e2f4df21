import { expect, test } from "vitest";
import { LocalBus } from "../../live/local-bus.ts";
import { temporaryDatabase } from "../../store/testing/temporary-database.ts";
import { chatStore } from "./chat-store.ts";
import { readPage } from "./read-page.ts";

test("heavy attachments make pages shorter, and paging still reaches every message", async () => {
  const services = { store: chatStore(await temporaryDatabase()), bus: new LocalBus() };
  const messages = [0, 9, 9, 20].flatMap((megabytes, n) => [
    { id: `q${n}`, role: "user", parts: [{ type: "file", url: "A".repeat(megabytes * 1e6) }] },
    { id: `a${n}`, role: "assistant", parts: [], metadata: { outcome: "done" } },
  ]);
  const key = { userId: "ann", conversationId: "c", answerId: "a3" };
  await services.store.leases.begin({ ...key, title: "Photos", leaseUntil: 1, messages });

  const pages = [];
  for (let more = true; more; ) {
    const { page } = await readPage(services, "ann", "c", pages[0]?.[0]);
    pages.unshift(page.messages.map(({ id }) => id));
    more = page.hasOlder;
  }
  expect(pages.map((ids) => ids.join(" "))).toEqual(["q0 a0 q1", "a1 q2 a2", "q3 a3"]);
});
