import { type ComponentProps, type ReactNode, useMemo } from "react";
import { CodeBlock } from "./code-block.tsx";

type JsonBlockProps = Omit<ComponentProps<typeof CodeBlock>, "code"> & { value: unknown };

export function JsonBlock({ value, ...props }: JsonBlockProps): ReactNode {
  const code = useMemo(() => JSON.stringify(value, null, 2) ?? "", [value]);
  return <CodeBlock code={code} {...props} />;
}
