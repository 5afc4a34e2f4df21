import type { ReactNode } from "react";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { DoneButton } from "../done-button.tsx";
import { strings } from "./strings.ts";

interface LinkDialogProps {
  email: string;
  link: string;
  onClose: () => void;
}

export function LinkDialog({ email, link, onClose }: LinkDialogProps): ReactNode {
  const t = useStrings(strings);
  return (
    <Dialog
      open
      onClose={onClose}
      title={t.linkTitle(email)}
      description={t.linkWhy}
      footer={<DoneButton onClick={onClose} />}
    >
      <div className="flex items-center gap-2">
        <TextField
          label={t.link}
          hideLabel
          readOnly
          value={link}
          className="grow"
          onFocus={({ target }) => target.select()}
        />
        <CopyButton text={link} label={t.copyLink} />
      </div>
    </Dialog>
  );
}
