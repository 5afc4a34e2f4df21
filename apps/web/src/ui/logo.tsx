import type { ReactNode } from "react";

/** A casement window, ajar. */
export function Logo({ className }: { className?: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={1.75}
      strokeLinejoin="round"
      aria-hidden="true"
      className={className}
    >
      <path d="M12 4H4v16h8M4 12h8M12 4l8-2v20l-8-2z" />
    </svg>
  );
}
