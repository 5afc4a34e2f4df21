import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { CodeBlock } from "../../../ui/code-block.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { socket } from "../../client/socket.ts";
import { useScope } from "../scope-context.ts";
import { asText } from "./as-text.ts";
import { strings } from "./strings.ts";

const PARTS = ["result", "failure", "context", "tools"] as const;
type Told = Partial<Record<(typeof PARTS)[number], unknown>>;

/** The very texts that the next prompt is built from, read from the store. */
export function ModelTold({ viewId, changes }: { viewId: string; changes: string }): ReactNode {
  const t = useStrings(strings);
  const { subscribe, get } = useScope().chips;
  const chips = useSyncExternalStore(subscribe, get);
  const [told, setTold] = useState<Told>();

  useEffect(() => {
    socket().call("view.told", { viewId }).then(setTold, console.error);
  }, [viewId, changes, chips]);

  if (!told) return null;
  const parts = PARTS.filter((part) => told[part]);
  if (parts.length === 0) return <p className="text-tertiary">{t.toldNothing}</p>;
  return (
    <div className="space-y-2">
      {parts.map((part) => (
        <CodeBlock key={part} label={t.told[part]} code={asText(told[part], 2)} />
      ))}
    </div>
  );
}
