import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

interface DisclosureProps {
  summary: ReactNode;
  defaultOpen?: boolean;
  className?: string;
  /** Rendered only while open. */
  children: ReactNode;
}

export function Disclosure(props: DisclosureProps): ReactNode {
  const { summary, defaultOpen = false, className, children } = props;
  const [open, setOpen] = useState(defaultOpen);
  return (
    <details
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      className={className}
    >
      <summary className="flex min-h-7 w-fit max-w-full select-none list-none items-center gap-2 rounded-sm text-secondary text-sm hover:text-primary [&::-webkit-details-marker]:hidden">
        {summary}
        <ChevronRight
          className={clsx(
            "-ms-0.5 size-3.5 shrink-0 text-tertiary transition-transform",
            open && "rotate-90",
          )}
        />
      </summary>
      {open && <div className="pt-2">{children}</div>}
    </details>
  );
}
