import { type ReactNode, useState } from "react";
import { type ChatMessage, textOf } from "../../../store/chat-message.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { MessageBox } from "../message-box.tsx";
import { useAttempt } from "../use-attempt.ts";
import { strings } from "./strings.ts";
import { useTranscriptActions } from "./transcript-actions.ts";

interface MessageEditorProps {
  message: ChatMessage;
  onClose: () => void;
}

function focusAtEnd(box: HTMLTextAreaElement | null): void {
  box?.focus();
  box?.setSelectionRange(box.value.length, box.value.length);
}

export function MessageEditor({ message, onClose }: MessageEditorProps): ReactNode {
  const t = useStrings(strings);
  const { resend } = useTranscriptActions();
  const [text, setText] = useState(textOf(message));
  const { attempt, pending, problem } = useAttempt();
  const ready =
    !pending && (text.trim() !== "" || message.parts.some(({ type }) => type === "file"));

  function submit(): void {
    if (ready) attempt(() => resend(message, text).then(onClose));
  }

  return (
    <div className="mb-4 w-full space-y-2 rounded-xl border border-primary p-3">
      <MessageBox
        ref={focusAtEnd}
        aria-label={t.editing}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onEnter={submit}
        onEscape={onClose}
        className="px-1"
      />
      {problem && <Notice tone="danger">{problem}</Notice>}
      <div className="flex items-center gap-2">
        <p className="grow ps-1 text-tertiary text-xs">{t.editNote}</p>
        <Button size="sm" variant="ghost" onClick={onClose}>
          {t.cancel}
        </Button>
        <Button size="sm" variant="primary" disabled={!ready} onClick={submit}>
          {t.resend}
        </Button>
      </div>
    </div>
  );
}
