import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { type Tone, toneClass } from "./tone.ts";

export function Badge({
  tone = "neutral",
  className,
  ...props
}: ComponentProps<"span"> & { tone?: Tone }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded-full px-2 font-medium text-xs [&_svg]:size-3",
        toneClass[tone],
        className,
      )}
      {...props}
    />
  );
}
