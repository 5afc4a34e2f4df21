import { expect, test } from "vitest";
import { Conversations, titleColumns } from "./conversations.ts";
import { temporaryDatabase } from "./testing/temporary-database.ts";
import { TurnLeases } from "./turn-leases.ts";

async function storeWith(texts: Record<string, string>) {
  const db = await temporaryDatabase();
  const begin = (userId, conversationId, text) =>
    new TurnLeases(db).begin({
      userId,
      conversationId,
      answerId: "a",
      leaseUntil: 1,
      title: "Untitled",
      messages: [{ id: "m", role: "user", parts: [{ type: "text", text }] }],
    });
  for (const [id, text] of Object.entries(texts)) await begin("ann", id, text);
  return { conversations: new Conversations(db), begin };
}

test("search ignores case and width, needs every word, and takes wildcards as text", async () => {
  const { conversations } = await storeWith({
    a: "ÉCOLE ｶﾀｶﾅ report",
    b: "100% sure",
    c: "1000 reports",
  });
  const found = async (search) =>
    (await conversations.list("ann", { search, limit: 9 })).map(({ id }) => id).sort();
  expect(await found("école カタカナ")).toEqual(["a"]);
  expect(await found("REPORT untitled")).toEqual(["a", "c"]);
  expect(await found("100%")).toEqual(["b"]);
  expect(await found("_")).toEqual([]);
});

test("paging visits every conversation once, even those of one millisecond", async () => {
  const ids = [..."abcdefg"];
  const { conversations } = await storeWith(Object.fromEntries(ids.map((id) => [id, id])));
  const seen = [];
  for (let page = 0; page < 4; page++) {
    seen.push(...(await conversations.list("ann", { after: seen.at(-1), limit: 2 })));
  }
  expect(seen.map(({ id }) => id)).toEqual(ids.toReversed());
});

test("a long search finds every match once, lets other work run, and can be called off", async () => {
  const ids = Array.from({ length: 750 }, (_, n) => `c${String(n).padStart(3, "0")}`);
  const textOf = (id) => (id.endsWith("0") || id.endsWith("9") ? "needle" : "hay");
  const { conversations } = await storeWith(Object.fromEntries(ids.map((id) => [id, textOf(id)])));
  const seen = [];
  for (let page = 0; page < 3; page++) {
    const options = { search: "needle", after: seen.at(-1), limit: 70 };
    seen.push(...(await conversations.list("ann", options)));
  }
  expect(seen.map(({ id }) => id)).toEqual(ids.filter((id) => textOf(id) === "needle").reverse());

  const controller = new AbortController();
  setImmediate(() => controller.abort());
  const vain = conversations.list("ann", { search: "zeppelin", limit: 9 }, controller.signal);
  await expect(vain).rejects.toThrow("aborted");
});

test("a conversation's id is of no use to another user", async () => {
  const { conversations, begin } = await storeWith({ a: "mine" });
  expect(await begin("bob", "a", "theirs")).toBe("not-found");
  await conversations.rename("bob", "a", "Theirs");
  await conversations.delete("bob", "a");
  expect(await conversations.get("bob", "a")).toBeUndefined();
  expect(await conversations.get("ann", "a")).toMatchObject({ title: "Untitled" });
});

test("a title is one line, cut between characters", () => {
  expect(titleColumns(" Two\r\n\0lines ").title).toBe("Two lines");
  expect(titleColumns("🎉".repeat(200)).title).toBe(`${"🎉".repeat(79)}…`);
});
