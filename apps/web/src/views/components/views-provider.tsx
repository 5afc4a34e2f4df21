import { type ReactNode, useEffect, useEffectEvent, useMemo } from "react";
import type { CallSource } from "../../servers/tool-call.ts";
import { type SendMessage, ViewScope } from "../client/view-scope.ts";
import { ScopeContext } from "./scope-context.ts";
import { View } from "./view.tsx";

interface ViewsProviderProps {
  conversationId: string;
  calls: CallSource;
  /** Adds a view's message to the conversation. The user has been asked where that is due. */
  sendMessage: SendMessage;
  children: ReactNode;
}

export function ViewsProvider(props: ViewsProviderProps): ReactNode {
  const { conversationId, calls, sendMessage, children } = props;
  const scope = useMemo(() => new ViewScope(conversationId, calls), [conversationId, calls]);
  const send = useEffectEvent(sendMessage);

  useEffect(() => scope.watch((viewId, content) => send(viewId, content)), [scope]);
  useEffect(() => {
    View.preload();
    import("../client/prepare-likely-apps.ts").then(
      ({ prepareLikelyApps }) => prepareLikelyApps(),
      console.error,
    );
  }, []);

  return <ScopeContext value={scope}>{children}</ScopeContext>;
}
