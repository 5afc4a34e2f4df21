import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { strings } from "./strings.ts";
import { useStrings } from "./use-strings.ts";

export function Spinner({ label, className }: { label?: string; className?: string }): ReactNode {
  const t = useStrings(strings);
  return (
    <span
      role="img"
      aria-label={label ?? t.loading}
      // Browsers turn an HTML element off the main thread, which is not so for every SVG.
      className={clsx("inline-flex size-4 shrink-0 motion-safe:animate-spin", className)}
    >
      <LoaderCircle className="size-full opacity-60" />
    </span>
  );
}
