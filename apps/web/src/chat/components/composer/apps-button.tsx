import { LayoutGrid } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../../ui/dialog.tsx";
import { IconButton } from "../../../ui/icon-button.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { ConversationActions } from "../../client/use-conversation.ts";
import { AppLauncher } from "../app-launcher.ts";
import { strings } from "./strings.ts";

interface AppsButtonProps {
  disabled: boolean;
  onOpenApp: ConversationActions["openApp"];
}

export function AppsButton({ disabled, onOpenApp }: AppsButtonProps): ReactNode {
  const t = useStrings(strings);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton
        label={t.apps}
        aria-haspopup="dialog"
        disabled={disabled}
        onClick={() => setOpen(true)}
      >
        <LayoutGrid />
      </IconButton>
      <Dialog open={open} onClose={close} title={t.apps} size="lg">
        <AppLauncher entrypoint="thread" onOpen={(...app) => onOpenApp(...app).then(close)} />
      </Dialog>
    </>
  );
}
