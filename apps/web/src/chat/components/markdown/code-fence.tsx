import type { ReactNode } from "react";
import { type ExtraProps, useIsCodeFenceIncomplete } from "streamdown/core";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { HighlightedProps } from "./highlighted.tsx";
import { strings } from "./strings.ts";

const Highlighted = onDemand<HighlightedProps>(
  async () => (await import("./highlighted.tsx")).Highlighted,
  ({ code }) => code,
);

export function CodeFence({ node }: ExtraProps): ReactNode {
  const t = useStrings(strings);
  const growing = useIsCodeFenceIncomplete();
  const [element] = node?.children ?? [];
  if (element?.type !== "element") return null;
  const [text] = element.children;
  const code = text?.type === "text" ? text.value.replace(/\n$/, "") : "";
  const language = String(element.properties.className ?? "").replace("language-", "");
  return (
    <div className="rounded-lg border bg-secondary">
      <div className="flex items-center justify-between ps-4 pe-1.5 pt-1.5 text-tertiary text-xs">
        <span className="truncate">{language}</span>
        <CopyButton label={t.copyCode} text={code} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre tabIndex={0} className="overflow-x-auto rounded-b-lg px-4 pb-3.5 text-[0.8125rem]/5.5">
        <code>
          <Highlighted {...{ code, language, growing }} />
        </code>
      </pre>
    </div>
  );
}
