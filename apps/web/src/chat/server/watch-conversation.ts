import { type Bus, GAPS } from "../../live/bus.ts";
import { type CallContext, untilAborted } from "../../live/method.ts";
import { type ConversationEvent, isBeingWritten, type TurnStarted } from "../conversation-event.ts";
import { type Broadcast, broadcasts, type NumberedEvent } from "./channels.ts";
import type { ChatStore } from "./chat-store.ts";
import { readPage } from "./read-page.ts";

const RETRY_MS = 1000;

/**
 * Gives one tab a snapshot and then exactly the events that follow it. Whenever an event does not
 * follow from what the tab has, the tab gets a new snapshot instead.
 */
export async function watchConversation(
  { store, bus }: { store: ChatStore; bus: Bus },
  conversationId: string,
  { user, signal, emit }: CallContext<ConversationEvent>,
): Promise<void> {
  /** Holds what arrives while a snapshot is being read. */
  let backlog: Broadcast[] | undefined = [];
  /** For each answer that the tab has, its last event; Infinity once it is complete. */
  let seen = new Map<string, number>();
  let attempt = 0;
  const failed = Promise.withResolvers<never>();
  const refresh = (): void => void sendSnapshot().catch(failed.reject);

  async function sendSnapshot(): Promise<void> {
    const mine = ++attempt;
    backlog = [];
    const read = await readPage({ store, bus }, user.id, conversationId).catch(() => undefined);
    if (mine !== attempt || signal.aborted) return;
    // The store may be restarting.
    if (!read) return void setTimeout(refresh, RETRY_MS);

    const { page, seq } = read;
    seen = new Map(page.messages.map((m) => [m.id, isBeingWritten(m) ? seq : Infinity]));
    emit({ type: "snapshot", ...page });
    const missed = backlog;
    backlog = undefined;
    for (const event of missed) deliver(event);
  }

  function deliver(event: Broadcast): void {
    if (backlog) backlog.push(event);
    else if (event.type === "recovered") refresh();
    else if (event.type === "deleted") emit(event);
    else if (event.type !== "started") deliverInOrder(event);
    else if (!seen.has(event.answerId)) deliverStart(event);
  }

  function deliverStart(event: TurnStarted): void {
    // The store frees a conversation before tabs hear of it, so the next turn can overtake the end.
    if (seen.values().some(Number.isFinite)) refresh();
    else {
      seen.set(event.answerId, 0);
      emit(event);
    }
  }

  function deliverInOrder({ answerId, seq, ...event }: NumberedEvent): void {
    const last = seen.get(answerId) ?? -1;
    if (seq > last + 1) refresh();
    else if (seq === last + 1) {
      const isLast = event.type === "chunk" && event.chunk.type === "finish";
      seen.set(answerId, isLast ? Infinity : seq);
      emit(event);
    }
  }

  await bus.subscribe(broadcasts(user.id, conversationId), deliver, signal);
  await bus.subscribe(GAPS, refresh, signal);
  refresh();
  await Promise.race([untilAborted(signal), failed.promise]);
}
