import { z } from "zod";
import { type Bus, GAPS } from "../../live/bus.ts";
import { type CallContext, idSchema, method, untilAborted } from "../../live/method.ts";
import type { ConversationEvent } from "../conversation-event.ts";
import { broadcasts, listChanges, turnCommands } from "./channels.ts";
import type { ChatStore } from "./chat-store.ts";
import { readPage } from "./read-page.ts";
import { watchConversation } from "./watch-conversation.ts";

const byId = z.object({ id: idSchema });

export function conversationMethods(services: { store: ChatStore; bus: Bus }) {
  const { store, bus } = services;
  return {
    "conversations.list": method(
      z.object({
        search: z.string().max(200).optional(),
        after: z.object({ id: idSchema, updatedAt: z.int() }).optional(),
        limit: z.int().min(1).max(500).default(50),
      }),
      (options, { user, signal }) => store.conversations.list(user.id, options, signal),
    ),

    /** Emits the id of each conversation that changes, and null when any may have. */
    "conversations.changes": method(
      z.object({}),
      async (_, { user, signal, emit }: CallContext<string | null>) => {
        await bus.subscribe(listChanges(user.id), emit, signal);
        await bus.subscribe(GAPS, emit, signal);
        emit(null);
        await untilAborted(signal);
      },
    ),

    "conversation.get": method(byId, ({ id }, { user }) => store.conversations.get(user.id, id)),

    "conversation.watch": method(byId, ({ id }, context: CallContext<ConversationEvent>) =>
      watchConversation(services, id, context),
    ),

    "conversation.older": method(
      byId.extend({ before: idSchema }),
      async ({ id, before }, { user }) => (await readPage(services, user.id, id, before)).page,
    ),

    "conversation.rename": method(
      byId.extend({ title: z.string().trim().min(1).max(1000) }),
      async ({ id, title }, { user }) => {
        await store.conversations.rename(user.id, id, title);
        bus.publish(listChanges(user.id), id);
      },
    ),

    "conversation.delete": method(byId, async ({ id }, { user }) => {
      await store.conversations.delete(user.id, id);
      bus.publish(turnCommands(user.id, id), { type: "abandon" });
      bus.publish(broadcasts(user.id, id), { type: "deleted" });
      bus.publish(listChanges(user.id), id);
    }),

    "call.result": method(byId, ({ id }, { user }) => store.calls.result(user.id, id)),
  };
}
