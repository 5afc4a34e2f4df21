import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import { controlClass } from "./control-class.ts";

interface TextFieldProps extends ComponentProps<"input"> {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  /** Shown in place of the hint. */
  error?: ReactNode;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { label, hideLabel, hint, error, className, ...input } = props;
  const id = useId();
  const note = error || hint;
  return (
    <div className={clsx("relative flex flex-col gap-1.5", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "font-medium text-sm"}>
        {label}
      </label>
      <input
        aria-invalid={error ? true : undefined}
        aria-describedby={note ? `${id}-note` : undefined}
        className={controlClass}
        {...input}
        id={id}
      />
      {note && (
        <p id={`${id}-note`} className={clsx("text-xs", error ? "text-danger" : "text-tertiary")}>
          {note}
        </p>
      )}
    </div>
  );
}
