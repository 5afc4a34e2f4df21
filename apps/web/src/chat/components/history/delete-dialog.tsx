import type { ReactNode } from "react";
import { live } from "../../../live/components/live.ts";
import type { Conversation } from "../../../store/conversations.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { teardownViews } from "../../../views/components/teardown-views.ts";
import type { ChatMethods } from "../../server/chat-methods.ts";
import { draftOf } from "../composer/draft.ts";
import { usePageInfo } from "../page-context.ts";
import { navigate } from "../shell/navigation.ts";
import { useAttempt } from "../use-attempt.ts";
import { strings } from "./strings.ts";

interface DeleteDialogProps {
  conversation: Conversation;
  current: boolean;
  onClose: () => void;
}

export function DeleteDialog({ conversation, current, onClose }: DeleteDialogProps): ReactNode {
  const t = useStrings(strings);
  const { user } = usePageInfo();
  const { attempt, pending, problem } = useAttempt();
  const { id, title } = conversation;

  async function remove(): Promise<void> {
    if (current) {
      // A view may still want its server while it finishes, which needs the conversation.
      await teardownViews();
      navigate("/", { replace: true });
    }
    await live<ChatMethods>().call("conversation.delete", { id });
    draftOf(user.id, id).discard();
    onClose();
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title={t.deleteTitle}
      description={t.deleteWarning(title)}
      footer={
        <>
          <Button onClick={onClose}>{t.cancel}</Button>
          <Button variant="danger" disabled={pending} onClick={() => attempt(remove)}>
            {t.delete}
          </Button>
        </>
      }
    >
      {problem && <Notice tone="danger">{problem}</Notice>}
    </Dialog>
  );
}
