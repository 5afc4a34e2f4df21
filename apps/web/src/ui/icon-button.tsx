import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

const sizes = {
  sm: "size-7 pointer-coarse:size-9 [&_svg]:size-4",
  md: "size-9 [&_svg]:size-4.5",
};

interface IconButtonProps extends ComponentProps<"button"> {
  /** The accessible name, and the tooltip. The child is the icon. */
  label: string;
  size?: keyof typeof sizes;
}

export function IconButton({
  label,
  size = "md",
  className,
  ...props
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        "inline-flex shrink-0 items-center justify-center rounded-md text-tertiary transition-colors enabled:hover:bg-tertiary enabled:hover:text-primary disabled:opacity-40 aria-expanded:text-primary aria-pressed:bg-tertiary aria-pressed:text-primary",
        sizes[size],
        className,
      )}
      {...props}
    />
  );
}
