import type { Bus } from "../../live/bus.ts";
import type { ChatMessage } from "../../store/chat-message.ts";
import type { TurnKey } from "../../store/turn-leases.ts";
import { broadcasts, listChanges } from "./channels.ts";
import type { ChatStore } from "./chat-store.ts";
import { glimpseTurn } from "./glimpse-turn.ts";

async function markInterrupted(store: ChatStore, bus: Bus, key: TurnKey): Promise<void> {
  const { userId, conversationId, answerId } = key;
  const [stored] = await store.messages.read(userId, conversationId, { limit: 1 });
  if (stored?.id !== answerId) return;
  const answer: ChatMessage = {
    ...stored,
    parts: stored.parts.map((part) =>
      part.type === "text" || part.type === "reasoning" ? { ...part, state: "done" } : part,
    ),
    metadata: { ...stored.metadata, outcome: "interrupted" },
  };
  await store.leases.end(key, answer);
  bus.publish(broadcasts(userId, conversationId), { type: "recovered" });
  bus.publish(listChanges(userId), conversationId);
}

/** For a host that is one process, as it starts: every open turn died with the one before. */
export async function recoverAllTurns(store: ChatStore, bus: Bus): Promise<void> {
  for (const key of await store.leases.expiredBy(Number.MAX_SAFE_INTEGER)) {
    await markInterrupted(store, bus, key);
  }
}

/** A lease also lapses while the database is down, so its process is asked before it is given up. */
export async function recoverLapsedTurns(store: ChatStore, bus: Bus): Promise<void> {
  const lapsed = await store.leases.expiredBy(Date.now());
  await Promise.all(
    lapsed.map(async (key) => {
      if (await glimpseTurn(bus, key)) return;
      // If the bus is down as well, a renewal in the meantime is the only sign of life.
      const still = await store.leases.expiredBy(Date.now());
      if (still.some(({ answerId }) => answerId === key.answerId)) {
        await markInterrupted(store, bus, key);
      }
    }),
  );
}
