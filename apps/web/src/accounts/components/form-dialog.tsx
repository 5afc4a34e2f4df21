import { type ReactNode, useId } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { fieldsOf } from "./fields-of.ts";
import { strings } from "./strings.ts";
import { useAccountAttempt } from "./use-account-attempt.ts";

export interface FormDialogProps {
  title: string;
  description: string;
  /** The label of the button that submits. */
  action: string;
  danger?: boolean;
  onSubmit: (fields: Record<string, unknown>) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactNode {
  const { action, danger, onSubmit, children, ...dialog } = props;
  const t = useStrings(strings);
  const formId = useId();
  const { attempt, pending, problem } = useAccountAttempt();
  return (
    <Dialog
      open
      {...dialog}
      footer={
        <>
          <Button onClick={dialog.onClose}>{t.cancel}</Button>
          <Button
            variant={danger ? "danger" : "primary"}
            type="submit"
            form={formId}
            disabled={pending}
          >
            {action}
          </Button>
        </>
      }
    >
      <form
        id={formId}
        className="space-y-4"
        onSubmit={(event) => attempt(() => onSubmit(fieldsOf(event)))}
      >
        {children}
        {problem && <Notice tone="danger">{problem}</Notice>}
      </form>
    </Dialog>
  );
}
