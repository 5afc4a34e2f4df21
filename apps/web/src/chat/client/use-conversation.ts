import { useChat } from "@ai-sdk/react";
import type { ContentBlock } from "@modelcontextprotocol/client";
import type { FileUIPart, TextUIPart } from "ai";
import { useEffect, useMemo, useState } from "react";
import { live } from "../../live/components/live.ts";
import { LiveError } from "../../live/live-error.ts";
import type { CallSource } from "../../servers/tool-call.ts";
import type { ChatMessage } from "../../store/chat-message.ts";
import { isBeingWritten } from "../conversation-event.ts";
import { isContinuable } from "../is-continuable.ts";
import type { ChatMethods } from "../server/chat-methods.ts";
import { ConversationMirror, type MirrorStatus } from "./conversation-mirror.ts";

export interface Draft {
  parts: (TextUIPart | FileUIPart)[];
  /** The user's message that this one is an edit of. It goes, with all after it. */
  replaces?: string;
}

/** Each resolves once the server has stored the request, and rejects with a `LiveError`. */
export interface ConversationActions {
  send(draft: Draft, model?: string): Promise<void>;
  /** Answers again. An answer that broke off after calling tools is kept and continued. */
  retry(model?: string): Promise<void>;
  stop(): Promise<void>;
  openApp(server: string, tool: string, input: Record<string, unknown>): Promise<void>;
  sendFromApp(viewId: string, content: ContentBlock[], model?: string): Promise<void>;
  loadOlder(): Promise<void>;
}

export interface OpenConversation extends MirrorStatus, ConversationActions {
  messages: ChatMessage[];
  running: boolean;
  calls: CallSource;
}

const LOADING: MirrorStatus = { state: "loading", hasOlder: false };

function actionsOf(mirror: ConversationMirror): ConversationActions {
  const conversationId = mirror.chat.id;
  const call: ReturnType<typeof live<ChatMethods>>["call"] = (...args) =>
    live<ChatMethods>().call(...args);
  const choices = (model?: string) => ({
    model,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  return {
    async send({ parts, replaces }, model) {
      if (mirror.answering) throw new LiveError("busy", "An answer is still being written.");
      if (replaces) await mirror.prepareToRemove(replaces);
      await mirror.send(parts, replaces, ({ id }, answerId) =>
        call("turn.start", { conversationId, answerId, message: { id, parts }, ...choices(model) }),
      );
    },
    async retry(model) {
      const answer = mirror.chat.lastMessage;
      if (!answer) return;
      if (!isContinuable(answer)) await mirror.prepareToRemove(answer.id);
      await call("turn.retry", { conversationId, answerId: answer.id, ...choices(model) });
    },
    stop: () => call("turn.stop", { conversationId }),
    openApp: (server, tool, input) => call("app.open", { conversationId, server, tool, input }),
    sendFromApp: (viewId, content, model) =>
      call("app.message", { viewId, content, ...choices(model) }),
    loadOlder: () => mirror.loadOlder(),
  };
}

/** The actions and `calls` keep their identity for as long as `id` and `beforeRemoving` do. */
export function useConversation(
  id: string,
  { beforeRemoving }: { beforeRemoving: (callIds: string[]) => Promise<void> },
): OpenConversation {
  const [reported, setReported] = useState<{ by: ConversationMirror; status: MirrorStatus }>();
  const mirror = useMemo(() => {
    const onStatus = (status: MirrorStatus): void => setReported({ by: created, status });
    const created = new ConversationMirror({ id, live, beforeRemoving, onStatus });
    return created;
  }, [id, beforeRemoving]);
  useEffect(() => mirror.watch(), [mirror]);

  const { messages, status } = useChat({ chat: mirror.chat });
  const actions = useMemo(() => actionsOf(mirror), [mirror]);
  const last = messages.at(-1);
  return {
    ...(reported?.by === mirror ? reported.status : LOADING),
    ...actions,
    messages,
    running: isBeingWritten(last) || (status === "submitted" && last?.role === "user"),
    calls: mirror.calls,
  };
}
