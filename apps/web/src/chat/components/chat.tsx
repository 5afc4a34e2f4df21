import { type ReactNode, useCallback, useEffect, useMemo, useRef } from "react";
import { teardownViews } from "../../views/components/teardown-views.ts";
import { ViewsProvider } from "../../views/components/views-provider.tsx";
import { type Draft, useConversation } from "../client/use-conversation.ts";
import { AppLauncher } from "./app-launcher.ts";
import { Composer } from "./composer/composer.tsx";
import { ComposerDock } from "./composer/composer-dock.tsx";
import { CoveredAnswer } from "./composer/covered-answer.tsx";
import { draftOf } from "./composer/draft.ts";
import { focusComposer } from "./composer/focus-composer.ts";
import { chosenModel } from "./composer/model-choice.ts";
import { DeadEnd } from "./dead-end.tsx";
import { Markdown } from "./markdown/markdown.tsx";
import { usePageInfo } from "./page-context.ts";
import { StartPage } from "./start-page.tsx";
import { Transcript, type TranscriptHandle } from "./transcript/transcript.tsx";
import {
  type TranscriptActions,
  TranscriptActionsContext,
} from "./transcript/transcript-actions.ts";
import { useAttempt } from "./use-attempt.ts";
import { useFirstSave } from "./use-first-save.ts";

interface ChatProps {
  id: string;
  /** The conversation has no message, and no address, yet. */
  unsaved: boolean;
  onSaved: () => void;
  /** The user has gone elsewhere, and only the views are still finishing. */
  leaving: boolean;
}

export function Chat({ id, unsaved, onSaved, leaving }: ChatProps): ReactNode {
  const { models, user } = usePageInfo();
  const conversation = useConversation(id, { beforeRemoving: teardownViews });
  const { state, messages, running, calls, send, retry, stop, openApp } = conversation;
  const transcript = useRef<TranscriptHandle>(null);
  const follow = useCallback(() => transcript.current?.follow(), []);
  const request = useAttempt();
  const { attempt } = request;

  useEffect(() => {
    if (!unsaved) Markdown.preload();
  }, [unsaved]);

  useFirstSave(unsaved && !leaving && state === "ready", messages.at(-1), () => {
    draftOf(user.id).moveTo(draftOf(user.id, id));
    onSaved();
  });

  const onSend = useCallback(
    (parts: Draft["parts"]) => {
      follow();
      return send({ parts }, chosenModel(models));
    },
    [follow, send, models],
  );
  const onOpenApp = useCallback<typeof openApp>(
    (...app) => {
      follow();
      return openApp(...app);
    },
    [follow, openApp],
  );

  const actions = useMemo(
    (): TranscriptActions => ({
      calls,
      hasModel: models.length > 0,
      resend(message, text) {
        const files = message.parts.filter((part) => part.type === "file");
        follow();
        return send(
          { parts: [...files, { type: "text", text }], replaces: message.id },
          chosenModel(models),
        );
      },
      retry() {
        follow();
        focusComposer();
        attempt(() => retry(chosenModel(models)));
      },
    }),
    [calls, models, send, retry, attempt, follow],
  );

  if (state === "deleted" || (state === "new" && !unsaved)) return <DeadEnd cause="gone" />;
  return (
    <ViewsProvider
      conversationId={id}
      calls={calls}
      sendMessage={(viewId, content) => {
        follow();
        return conversation.sendFromApp(viewId, content, chosenModel(models));
      }}
    >
      {unsaved && messages.length === 0 ? (
        <StartPage>
          <AppLauncher entrypoint="global" onOpen={openApp} />
        </StartPage>
      ) : (
        <TranscriptActionsContext value={actions}>
          <Transcript
            ref={transcript}
            messages={messages}
            running={running}
            loadOlder={conversation.hasOlder ? conversation.loadOlder : undefined}
          />
        </TranscriptActionsContext>
      )}
      <ComposerDock request={request}>
        <CoveredAnswer last={messages.at(-1)} />
        <Composer
          draft={draftOf(user.id, unsaved ? undefined : id)}
          {...{ running, leaving, attempt, onSend }}
          onStop={stop}
          onOpenApp={unsaved ? undefined : onOpenApp}
        />
      </ComposerDock>
    </ViewsProvider>
  );
}
