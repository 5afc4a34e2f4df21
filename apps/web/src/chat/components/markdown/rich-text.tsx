import { cjk } from "@streamdown/cjk";
import { memo, type ReactNode } from "react";
import { defaultComponents, defaultRemarkPlugins, Streamdown } from "streamdown/core";
import { Boundary } from "../../../ui/boundary.tsx";
import { CodeFence } from "./code-fence.tsx";
import { ImageLink, Link } from "./links.tsx";
import { PlainText } from "./plain-text.tsx";
import { remarkLineBreaks } from "./remark-line-breaks.ts";
import { Table } from "./table.tsx";
import { TaskBox } from "./task-box.tsx";
import { usePaced } from "./use-paced.ts";

export interface MarkdownProps {
  text: string;
  streaming: boolean;
}

// Plain elements, which markdown.css styles, in place of Streamdown's own design.
const components = {
  ...Object.fromEntries(Object.keys(defaultComponents).map((tag) => [tag, tag])),
  a: Link,
  img: ImageLink,
  input: TaskBox,
  pre: CodeFence,
  table: Table,
};
const plugins = { cjk };
const remarkPlugins = [...Object.values(defaultRemarkPlugins), remarkLineBreaks];
// `streamdown/core` shows HTML as text, so the only addresses are those of links and images.
const rehypePlugins: never[] = [];
const remend = { linkMode: "text-only", katex: false } as const;

export const RichText = memo(function RichText({ text, streaming }: MarkdownProps): ReactNode {
  const shown = usePaced(text, streaming);
  return (
    <Boundary fallback={<PlainText text={shown} />}>
      <Streamdown
        className="markdown"
        isAnimating={streaming}
        parseIncompleteMarkdown={streaming}
        {...{ components, plugins, remarkPlugins, rehypePlugins, remend }}
      >
        {shown}
      </Streamdown>
    </Boundary>
  );
});
