import type { Kysely } from "kysely";
import type { AccountTables } from "./account-tables.ts";
import type { ServerTables } from "./server-tables.ts";

// One schema serves SQLite and PostgreSQL, so columns are text and integers only.
type Json = string;
type Flag = 0 | 1;
type EpochMs = number;

interface ConversationsTable {
  id: string;
  user_id: string;
  title: string;
  search_text: string;
  created_at: EpochMs;
  updated_at: EpochMs;
  /** The answer being written, and until when its process is believed to be alive. */
  answer_id: string | null;
  lease_until: EpochMs | null;
}

interface MessagesTable {
  conversation_id: string;
  position: number;
  id: string;
  role: "user" | "assistant";
  search_text: string;
  metadata: Json;
  parts: Json;
}

interface ToolCallsTable {
  id: string;
  user_id: string;
  conversation_id: string;
  message_id: string;
  server: string;
  model_name: string | null;
  resource_uri: string | null;
  released: Flag;
  state: "streaming" | "approval" | "running" | "done" | "cancelled";
  created_at: EpochMs;
  result_length: number;
  cancellation: Json | null;
  tool: Json;
  input: Json;
  told: Json | null;
  result: Json | null;
}

interface ViewsTable {
  id: string;
  user_id: string;
  conversation_id: string;
  updated_at: EpochMs;
  height: number | null;
  failure: Json | null;
  context_at: EpochMs | null;
  context_preview: Json | null;
  state: Json | null;
  context: Json | null;
}

interface ViewOffersTable {
  id: string;
  view_id: string;
  user_id: string;
  made_at: EpochMs;
  lease_until: EpochMs;
  tools: Json;
}

interface ViewConsentsTable {
  user_id: string;
  server: string;
  permission: "camera" | "microphone" | "geolocation";
}

export interface Schema extends AccountTables, ServerTables {
  conversations: ConversationsTable;
  messages: MessagesTable;
  tool_calls: ToolCallsTable;
  views: ViewsTable;
  view_offers: ViewOffersTable;
  view_consents: ViewConsentsTable;
}

export type Database = Kysely<Schema>;
