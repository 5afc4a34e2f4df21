import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { strings } from "./strings.ts";
import type { Action } from "./use-action.ts";

interface FormActionsProps {
  /** The name of the submit button. */
  label: string;
  action: Action;
  onCancel: () => void;
}

/** The foot of a form in a dialog. */
export function FormActions({ label, action, onCancel }: FormActionsProps): ReactNode {
  const t = useStrings(strings);
  return (
    <>
      {action.problem && <Notice tone="danger">{action.problem}</Notice>}
      <div className="flex justify-end gap-2">
        <Button onClick={onCancel}>{t.cancel}</Button>
        <Button type="submit" variant="primary" disabled={action.pending}>
          {label}
        </Button>
      </div>
    </>
  );
}
