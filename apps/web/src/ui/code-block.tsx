import { clsx } from "clsx";
import type { ReactNode } from "react";
import { CopyButton } from "./copy-button.tsx";
import { strings } from "./strings.ts";
import { useStrings } from "./use-strings.ts";

/** Laying out a result of many megabytes would freeze the tab. */
const MAX_SHOWN = 50_000;

interface CodeBlockProps {
  code: string;
  /** A heading, such as "Input". */
  label?: string;
  className?: string;
}

export function CodeBlock({ code, label, className }: CodeBlockProps): ReactNode {
  const t = useStrings(strings);
  return (
    <div className={clsx("relative min-w-0 rounded-lg border bg-secondary", className)}>
      {label && <p className="truncate ps-3 pe-10 pt-2.5 text-tertiary text-xs">{label}</p>}
      <CopyButton text={code} className="absolute end-1 top-1" />
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="wrap-anywhere max-h-80 overflow-auto whitespace-pre-wrap rounded-lg py-2 ps-3 pe-10 font-mono text-primary text-xs/5"
      >
        {code.slice(0, MAX_SHOWN)}
      </pre>
      {code.length > MAX_SHOWN && (
        <p className="border-t px-3 py-2 text-tertiary text-xs">{t.cut(code.length - MAX_SHOWN)}</p>
      )}
    </div>
  );
}
