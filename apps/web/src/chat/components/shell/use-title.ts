import { useEffect, useState } from "react";
import { live } from "../../../live/components/live.ts";
import type { ChatMethods } from "../../server/chat-methods.ts";

export function useTitle(conversationId: string | undefined): string | undefined {
  const [known, setKnown] = useState<{ id: string; title: string }>();

  useEffect(() => {
    if (!conversationId) return;
    const socket = live<ChatMethods>();
    const controller = new AbortController();
    const unsubscribe = socket.subscribe("conversations.changes", {}, (changed) => {
      if (changed !== null && changed !== conversationId) return;
      socket
        .call("conversation.get", { id: conversationId }, controller)
        // After a lost connection, the subscription asks again.
        .then(setKnown, () => {});
    });
    return () => {
      unsubscribe();
      controller.abort();
    };
  }, [conversationId]);

  return known?.id === conversationId ? known?.title : undefined;
}
