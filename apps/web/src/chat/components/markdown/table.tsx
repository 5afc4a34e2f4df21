import { type ComponentProps, type ReactNode, useRef } from "react";
import { extractTableDataFromElement, tableDataToMarkdown } from "streamdown/core";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { strings } from "./strings.ts";

export function Table({ children }: ComponentProps<"table">): ReactNode {
  const t = useStrings(strings);
  const table = useRef<HTMLTableElement>(null);
  const markdown = (): string =>
    table.current ? tableDataToMarkdown(extractTableDataFromElement(table.current)) : "";
  return (
    <div className="group/table relative">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0} className="overflow-x-auto">
        <table ref={table}>{children}</table>
      </div>
      <CopyButton
        label={t.copyTable}
        text={markdown}
        className="absolute end-0 top-0.5 bg-primary opacity-0 focus-visible:opacity-100 group-hover/table:opacity-100"
      />
    </div>
  );
}
