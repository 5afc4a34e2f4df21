// It also works on a host served over plain HTTP, where browsers withhold the Clipboard API.
import copyToClipboard from "copy-to-clipboard";
import { Check, Copy, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton } from "./icon-button.tsx";
import { strings } from "./strings.ts";
import { useStrings } from "./use-strings.ts";

const icons = { copy: Copy, copied: Check, copyFailed: X };

interface CopyButtonProps {
  text: string | (() => string);
  label?: string;
  className?: string;
}

export function CopyButton({ text, label, className }: CopyButtonProps): ReactNode {
  const t = useStrings(strings);
  const [state, setState] = useState<keyof typeof icons>("copy");
  const Icon = icons[state];

  useEffect(() => {
    if (state === "copy") return;
    const timer = setTimeout(() => setState("copy"), 2000);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    const copied = await copyToClipboard(typeof text === "string" ? text : text());
    setState(copied ? "copied" : "copyFailed");
  }

  return (
    <IconButton
      size="sm"
      label={state === "copy" ? (label ?? t.copy) : t[state]}
      className={className}
      onClick={copy}
    >
      <Icon />
    </IconButton>
  );
}
