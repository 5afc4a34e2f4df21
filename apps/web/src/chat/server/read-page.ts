import type { Bus } from "../../live/bus.ts";
import type { ChatMessage } from "../../store/chat-message.ts";
import { isBeingWritten, type MessagePage } from "../conversation-event.ts";
import type { ChatStore } from "./chat-store.ts";
import { glimpseTurn } from "./glimpse-turn.ts";

const PAGE_SIZE = 20;
/** Attachments travel with their messages, and a page must fit into a frame. */
const PAGE_ATTACHMENT_LENGTH = 16_000_000;

/** The end of `messages`, as far back as the attachments allow, and at least one exchange. */
function lightEnough(messages: ChatMessage[]): ChatMessage[] {
  let length = 0;
  const tooFar = messages.findLastIndex(({ parts }) => {
    for (const part of parts) if (part.type === "file") length += part.url.length;
    return length > PAGE_ATTACHMENT_LENGTH;
  });
  return messages.slice(Math.min(tooFar + 1, Math.max(0, messages.length - 2)));
}

/**
 * The latest messages, or those `before` one. An answer that is being written comes from its
 * process, as of event `seq`; `seq` is -1 if that process did not reply.
 */
export async function readPage(
  { store, bus }: { store: ChatStore; bus: Bus },
  userId: string,
  conversationId: string,
  before?: string,
): Promise<{ page: MessagePage; seq: number }> {
  const found = await store.messages.read(userId, conversationId, { before, limit: PAGE_SIZE + 1 });
  const stored = lightEnough(found.slice(-PAGE_SIZE));
  const last = stored.at(-1);
  const glimpse =
    last && isBeingWritten(last)
      ? await glimpseTurn(bus, { userId, conversationId, answerId: last.id })
      : undefined;

  const ids = stored.map(({ id }) => id);
  const storedCalls = await store.calls.inMessages(userId, conversationId, ids);
  const calls = storedCalls.map(
    (call) => glimpse?.openCalls.find(({ id }) => id === call.id) ?? call,
  );
  const messages = glimpse ? stored.with(-1, glimpse.answer) : stored;
  return {
    page: { messages, calls, hasOlder: found.length > stored.length },
    seq: glimpse?.seq ?? -1,
  };
}
