import { AppWindow, Pencil } from "lucide-react";
import { memo, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type ChatMessage, textOf } from "../../../store/chat-message.ts";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { IconButton } from "../../../ui/icon-button.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { Attachment } from "../attachment.tsx";
import { MessageEditor } from "./message-editor.tsx";
import { strings } from "./strings.ts";
import { useTranscriptActions } from "./transcript-actions.ts";

export const UserMessage = memo(function UserMessage({
  message,
}: {
  message: ChatMessage;
}): ReactNode {
  const t = useStrings(strings);
  const { hasModel } = useTranscriptActions();
  const [editing, setEditing] = useState(false);
  const editButton = useRef<HTMLButtonElement>(null);
  const text = textOf(message);
  const files = message.parts.filter((part) => part.type === "file");
  const fromApp = message.metadata?.fromApp;

  function closeEditor(): void {
    flushSync(() => setEditing(false));
    editButton.current?.focus();
  }

  return (
    <article data-role="user" aria-label={t.you} className="flex flex-col items-end gap-1.5 pt-3">
      {fromApp && (
        <p className="flex items-center gap-1.5 text-tertiary text-xs">
          <AppWindow className="size-3.5" />
          {t.fromApp(fromApp)}
        </p>
      )}
      {files.length > 0 && (
        <div className="flex flex-wrap items-end justify-end gap-2">
          {files.map((file, index) => (
            <Attachment key={index} file={file} large />
          ))}
        </div>
      )}
      {editing ? (
        <MessageEditor message={message} onClose={closeEditor} />
      ) : (
        <>
          {text && (
            <p
              dir="auto"
              className="wrap-anywhere max-w-[85%] whitespace-pre-wrap rounded-xl bg-tertiary px-4 py-2"
            >
              {text}
            </p>
          )}
          <div className="on-hover -mt-0.5 flex">
            {text && <CopyButton text={text} />}
            {hasModel && !fromApp && (
              <IconButton
                ref={editButton}
                size="sm"
                label={t.edit}
                onClick={() => setEditing(true)}
              >
                <Pencil />
              </IconButton>
            )}
          </div>
        </>
      )}
    </article>
  );
});
