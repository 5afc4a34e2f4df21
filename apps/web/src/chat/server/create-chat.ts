import { setInterval } from "node:timers/promises";
import type { Database } from "../../store/schema.ts";
import { AppMessageQueue } from "./app-message-queue.ts";
import { STOP_TURNS } from "./channels.ts";
import { type ChatMethods, chatMethods } from "./chat-methods.ts";
import { chatStore } from "./chat-store.ts";
import { exportRoutes } from "./export-routes.ts";
import { recoverAllTurns, recoverLapsedTurns } from "./recover-turns.ts";
import type { TurnServices } from "./turn-methods.ts";
import { LEASE_MS, Turns } from "./turns.ts";

export interface ChatOptions extends Omit<TurnServices, "store" | "turns" | "appMessages"> {
  db: Database;
  /** False if other replicas may be running turns in the same store. */
  alone: boolean;
  signal: AbortSignal;
}

export interface ChatFeature {
  methods: ChatMethods;
  routes: ReturnType<typeof exportRoutes>;
  turns: Turns;
}

export async function createChat(options: ChatOptions): Promise<ChatFeature> {
  const { db, bus, log, alone, signal } = options;
  const store = chatStore(db);
  const turns = new Turns({ store, bus, log });
  if (alone) await recoverAllTurns(store, bus);

  const appMessages = new AppMessageQueue(turns, log);
  function stopAllOf(userId: string): void {
    appMessages.dropAllOf(userId);
    turns.stopAllOf(userId);
  }
  await bus.subscribe(STOP_TURNS, stopAllOf, signal);

  async function keepLeases(): Promise<void> {
    for await (const _ of setInterval(LEASE_MS / 4, null, { signal })) {
      try {
        await turns.renew();
        await recoverLapsedTurns(store, bus);
      } catch (err) {
        log.warn({ err }, "turn leases could not be renewed");
      }
    }
  }
  // It ends only by the signal.
  keepLeases().catch(() => {});

  return {
    methods: chatMethods({ ...options, store, turns, appMessages }),
    routes: exportRoutes(store),
    turns,
  };
}
