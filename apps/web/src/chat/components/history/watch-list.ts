import { live } from "../../../live/components/live.ts";
import type { Conversation } from "../../../store/conversations.ts";
import type { ChatMethods } from "../../server/chat-methods.ts";

const PAGE_SIZE = 50;

export interface ConversationList {
  search: string;
  items: Conversation[];
  /** Absent once the list is complete. */
  loadMore?: () => Promise<void>;
}

const newestFirst = (a: Conversation, b: Conversation): number =>
  b.updatedAt - a.updatedAt || (a.id < b.id ? 1 : -1);

/** Keeps the loaded part of the list current. A change costs one row, however long the list. */
export function watchList(search: string, onChange: (list: ConversationList) => void): () => void {
  const socket = live<ChatMethods>();
  const controller = new AbortController();
  let items: Conversation[] = [];
  let complete = false;
  let queue = Promise.resolve();

  /** One step at a time, so that a slow page cannot undo a later change. */
  function update(step: () => Promise<void>): Promise<void> {
    const done = queue.then(step).then(() => {
      controller.signal.throwIfAborted();
      onChange({ search, items, loadMore: complete ? undefined : loadMore });
    });
    // After a lost connection, the subscription starts the list afresh.
    queue = done.catch(() => {});
    return done;
  }

  async function loadAfter(kept: Conversation[]): Promise<void> {
    const params = { search, after: kept.at(-1), limit: PAGE_SIZE };
    const page = await socket.call("conversations.list", params, controller);
    items = [...kept, ...page];
    complete = page.length < PAGE_SIZE;
  }

  async function refresh(id: string): Promise<void> {
    const others = items.filter((item) => item.id !== id);
    const listed = others.length < items.length;
    if (search && !listed) return;
    const fresh = await socket.call("conversation.get", { id }, controller);
    const last = items.at(-1);
    const belongs = fresh && (listed || complete || !last || newestFirst(fresh, last) < 0);
    items = belongs ? [fresh, ...others].sort(newestFirst) : others;
  }

  const loadMore = (): Promise<void> => update(() => loadAfter(items));
  const unsubscribe = socket.subscribe("conversations.changes", {}, (id) => {
    update(() => (id === null ? loadAfter([]) : refresh(id)));
  });
  return () => {
    unsubscribe();
    controller.abort();
  };
}
