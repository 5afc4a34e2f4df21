import { Conversations } from "../../store/conversations.ts";
import { Messages } from "../../store/messages.ts";
import type { Database } from "../../store/schema.ts";
import { ToolCalls } from "../../store/tool-calls.ts";
import { TurnLeases } from "../../store/turn-leases.ts";

export interface ChatStore {
  conversations: Conversations;
  messages: Messages;
  calls: ToolCalls;
  leases: TurnLeases;
}

export const chatStore = (db: Database): ChatStore => ({
  conversations: new Conversations(db),
  messages: new Messages(db),
  calls: new ToolCalls(db),
  leases: new TurnLeases(db),
});
