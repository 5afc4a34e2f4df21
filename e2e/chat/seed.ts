import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Stack } from "../support/stack.ts";

export interface SeededConversation {
  id: string;
  title?: string;
  updatedAt?: number;
  /** The user's and the assistant's in turn. */
  texts?: string[];
}

/** Replaces the store's conversations, far sooner than holding them all would. */
export function seed(stack: Stack, conversations: SeededConversation[]) {
  using db = new DatabaseSync(join(stack.dir, "data/casement.db"), { timeout: 10_000 });
  db.exec("begin immediate; delete from conversations");
  const addConversation = db.prepare(
    `insert into conversations (id, user_id, title, search_text, created_at, updated_at)
     values (?, 'local', ?, lower(?), ?, ?)`,
  );
  const addMessage = db.prepare(
    `insert into messages (conversation_id, position, id, role, search_text, metadata, parts)
     values (?, ?, ?, ?, lower(?), ?, ?)`,
  );
  for (const { id, title = id, updatedAt = Date.now(), texts = ["Hi", "Hello"] } of conversations) {
    addConversation.run(id, title, title, updatedAt, updatedAt);
    for (const [position, text] of texts.entries()) {
      const [role, metadata] = position % 2 ? ["assistant", { outcome: "done" }] : ["user", {}];
      const parts = JSON.stringify([{ type: "text", text }]);
      addMessage.run(id, position, `m${position}`, role, text, JSON.stringify(metadata), parts);
    }
  }
  db.exec("commit");
}

export const numbered = (count: number, word = "Line") =>
  Array.from({ length: count }, (_, index) => `${word} ${index}.`);
