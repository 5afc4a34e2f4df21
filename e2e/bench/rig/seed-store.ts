import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { ChatMessage } from "../../../apps/web/src/store/chat-message.ts";
import { openDatabase, sqliteIn } from "../../../apps/web/src/store/open-database.ts";
import { ToolCalls } from "../../../apps/web/src/store/tool-calls.ts";
import { TurnLeases } from "../../../apps/web/src/store/turn-leases.ts";
import type { Stack } from "../../support/stack.ts";
import { appResult, appTool } from "../server/catalog.ts";
import { prose } from "./sample-text.ts";
import { TOPIC } from "./script-model.ts";

export interface Seed {
  id: string;
  title: string;
  messages: number;
  /** Whether there is a view for every five messages. The last message then has one. */
  views?: boolean;
}

const userId = "local";
const MESSAGES_A_QUERY = 1000;
const NEVER = Number.MAX_SAFE_INTEGER;

function messagesOf({ messages: count, views }: Seed): ChatMessage[] {
  return Array.from({ length: count }, (_, n): ChatMessage => {
    const id = randomUUID();
    if (n % 2 === 0) return { id, role: "user", parts: [{ type: "text", text: prose(100) }] };
    const hasView = views && [1, 5].includes((count - n) % 10);
    const call = hasView ? [{ type: "data-call" as const, data: { id } }] : [];
    const parts = [{ type: "text" as const, text: prose(900) }, ...call];
    return { id, role: "assistant", parts, metadata: { outcome: "done" } };
  });
}

/** Writes finished conversations through the host's own queries, far faster than turns would. */
export async function seedStore({ dir }: Stack, seeds: Seed[]): Promise<void> {
  await using db = await openDatabase(sqliteIn(join(dir, "data")));
  const leases = new TurnLeases(db);
  const calls = new ToolCalls(db);
  for (const seed of seeds) {
    // Or this process would miss its sockets' pings, and signals, for minutes.
    await setImmediate();
    const messages = messagesOf(seed);
    const last = messages.at(-1) as ChatMessage;
    const key = { userId, conversationId: seed.id, answerId: last.id };
    for (let from = 0; from < messages.length; from += MESSAGES_A_QUERY) {
      const batch = messages.slice(from, from + MESSAGES_A_QUERY);
      await leases.begin({ ...key, title: seed.title, messages: batch, leaseUntil: NEVER });
      await leases.end(key, last);
    }
    for (const { id } of messages.filter(({ parts }) => parts.length > 1)) {
      const call = {
        id,
        conversationId: seed.id,
        messageId: id,
        server: "bench",
        tool: appTool("small"),
        modelName: "show_small",
        resourceUri: "ui://bench/small",
        released: true,
        state: "done" as const,
        input: TOPIC,
        result: appResult(),
        cancellation: null,
        createdAt: Date.now(),
      };
      await calls.save(userId, call, "Showing 10 rows.");
    }
  }
}
