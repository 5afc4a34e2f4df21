import { clsx } from "clsx";
import type { ComponentProps, KeyboardEvent, ReactNode } from "react";
import { isComposing } from "../../ui/is-composing.ts";

interface MessageBoxProps extends ComponentProps<"textarea"> {
  value: string;
  /** Enter without Shift. */
  onEnter: () => void;
  onEscape?: () => void;
}

const MORE_THAN_FITS = 4000;

/** A text area that grows with its text, and leaves every key to an input method at work. */
export function MessageBox(props: MessageBoxProps): ReactNode {
  const { onEnter, onEscape, onKeyDown, className, ...rest } = props;

  function handleKey(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (isComposing(event.nativeEvent)) return;
    onKeyDown?.(event);
    if (event.defaultPrevented) return;
    if (event.key === "Escape") onEscape?.();
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      onEnter();
    }
  }

  // An invisible copy of the text sets the height, since not every browser has `field-sizing`.
  return (
    <div
      data-text={`${rest.value.slice(0, MORE_THAN_FITS)} `}
      className={clsx(
        "after:wrap-anywhere grid grid-cols-1 text-[0.9375rem]/6 pointer-coarse:text-base after:invisible after:max-h-[35dvh] after:overflow-hidden after:whitespace-pre-wrap after:content-[attr(data-text)] after:[grid-area:1/1]",
        className,
      )}
    >
      <textarea
        rows={1}
        dir="auto"
        enterKeyHint="send"
        onKeyDown={handleKey}
        className="resize-none outline-none [grid-area:1/1]"
        {...rest}
      />
    </div>
  );
}
