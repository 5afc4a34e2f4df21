import { clsx } from "clsx";
import type { ComponentProps, KeyboardEvent, ReactNode } from "react";

interface MessageBoxProps extends ComponentProps<"textarea"> {
  /** Enter without Shift. */
  onEnter: () => void;
  onEscape?: () => void;
}

/** Safari ends the composition before the Enter that confirms it, and marks that key only by code. */
const KEY_CODE_OF_INPUT_METHOD = 229;

/** A text area that grows with its text, and leaves every key to an input method at work. */
export function MessageBox(props: MessageBoxProps): ReactNode {
  const { onEnter, onEscape, onKeyDown, className, ...rest } = props;

  function handleKey(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing || event.keyCode === KEY_CODE_OF_INPUT_METHOD) return;
    onKeyDown?.(event);
    if (event.defaultPrevented) return;
    if (event.key === "Escape") onEscape?.();
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      onEnter();
    }
  }

  return (
    <textarea
      rows={1}
      dir="auto"
      enterKeyHint="send"
      onKeyDown={handleKey}
      className={clsx(
        "field-sizing-content block max-h-[35dvh] w-full resize-none text-[0.9375rem]/6 outline-none pointer-coarse:text-base",
        className,
      )}
      {...rest}
    />
  );
}
