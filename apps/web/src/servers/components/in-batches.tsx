import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { strings } from "./strings.ts";

interface InBatchesProps<Item> {
  items: Item[];
  size: number;
  children: (shown: Item[]) => ReactNode;
}

/** Draws the start of a list whose length a server decides, and more of it on request. */
export function InBatches<Item>({ items, size, children }: InBatchesProps<Item>): ReactNode {
  const t = useStrings(strings);
  const [count, setCount] = useState(size);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && (
        <Button variant="ghost" size="sm" onClick={() => setCount(2 * count)}>
          {t.showMore(items.length - count)}
        </Button>
      )}
    </>
  );
}
