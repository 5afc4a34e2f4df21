import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { DoneButton } from "./done-button.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { PasswordField } from "./password-field.tsx";
import { postAccount } from "./post-account.ts";
import { strings } from "./strings.ts";

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useStrings(strings);
  const [changed, setChanged] = useState(false);
  if (changed) {
    return (
      <Dialog
        open
        onClose={onClose}
        title={t.passwordChanged}
        footer={<DoneButton onClick={onClose} />}
      />
    );
  }
  return (
    <FormDialog
      title={t.changePassword}
      description={t.changePasswordWhy}
      action={t.changePassword}
      onSubmit={(fields) => postAccount("password", fields).then(() => setChanged(true))}
      onClose={onClose}
    >
      <PasswordField label={t.currentPassword} name="currentPassword" />
      <PasswordField label={t.newPassword} name="newPassword" isNew />
    </FormDialog>
  );
}
