import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import { common, createLowlight } from "lowlight";
import { memo, type ReactNode } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";

/** Colouring more than this at once would hold up typing. */
const MAX_WHOLE_LENGTH = 20_000;
const RUN_OF_LINES = /(?:[^\n]*\n|[^\n]+$){1,30}/g;

const lowlight = createLowlight(common);

export interface HighlightedProps {
  code: string;
  language: string;
  growing: boolean;
}

/**
 * Code that is still growing, or very long, is coloured in runs of lines, so that a new chunk costs
 * only the last run. A comment that spans two runs is then coloured wrongly in the second.
 */
export function Highlighted({ code, language, growing }: HighlightedProps): ReactNode {
  if (!lowlight.registered(language)) return code;
  const runs = growing || code.length > MAX_WHOLE_LENGTH ? code.match(RUN_OF_LINES) : [code];
  return runs?.map((run, index) => <Run key={index} code={run} language={language} />);
}

const Run = memo(function Run({ code, language }: Omit<HighlightedProps, "growing">): ReactNode {
  if (code.length > MAX_WHOLE_LENGTH) return code;
  return toJsxRuntime(lowlight.highlight(language, code), { Fragment, jsx, jsxs });
});
