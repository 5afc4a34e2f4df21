import { type ReactNode, useId, useState } from "react";
import { live } from "../../../live/components/live.ts";
import type { Conversation } from "../../../store/conversations.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { ChatMethods } from "../../server/chat-methods.ts";
import { useAttempt } from "../use-attempt.ts";
import { strings } from "./strings.ts";

interface RenameDialogProps {
  conversation: Conversation;
  onClose: () => void;
}

export function RenameDialog({ conversation, onClose }: RenameDialogProps): ReactNode {
  const t = useStrings(strings);
  const formId = useId();
  const [title, setTitle] = useState(conversation.title);
  const { attempt, problem } = useAttempt();

  async function rename(): Promise<void> {
    await live<ChatMethods>().call("conversation.rename", { id: conversation.id, title });
    onClose();
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title={t.renameTitle}
      footer={
        <>
          <Button onClick={onClose}>{t.cancel}</Button>
          <Button variant="primary" type="submit" form={formId} disabled={!title.trim()}>
            {t.save}
          </Button>
        </>
      }
    >
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          attempt(rename);
        }}
      >
        <TextField
          label={t.title}
          hideLabel
          maxLength={80}
          value={title}
          error={problem}
          onChange={({ target }) => setTitle(target.value)}
          onFocus={({ target }) => target.select()}
        />
      </form>
    </Dialog>
  );
}
