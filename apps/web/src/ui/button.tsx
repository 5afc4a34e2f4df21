import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";

const variants = {
  primary: "bg-inverse text-inverse enabled:hover:opacity-85",
  secondary: "border border-primary bg-primary text-primary enabled:hover:bg-tertiary",
  ghost: "text-secondary enabled:hover:bg-tertiary enabled:hover:text-primary",
  danger: "bg-(--color-text-danger) text-inverse enabled:hover:opacity-85",
};

const sizes = { sm: "h-8 gap-1.5 px-2.5", md: "h-9 gap-2 px-3.5" };

interface ButtonProps extends ComponentProps<"button"> {
  variant?: keyof typeof variants;
  size?: keyof typeof sizes;
}

export function Button({
  variant = "secondary",
  size = "md",
  className,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={clsx(
        "inline-flex shrink-0 items-center justify-center whitespace-nowrap rounded-md font-medium text-sm transition-colors disabled:opacity-50 [&_svg]:size-4 [&_svg]:shrink-0",
        variants[variant],
        sizes[size],
        className,
      )}
      {...props}
    />
  );
}
