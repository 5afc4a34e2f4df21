import { type ReactNode, useEffect } from "react";
import { ResultContent } from "../../servers/components/result-content.tsx";
import type { ToolCall } from "../../servers/tool-call.ts";
import { useStrings } from "../../ui/use-strings.ts";
import type { ViewController } from "../client/view-controller.ts";
import { strings } from "./strings.ts";

/** The result as a host without views would show it. */
export function TextResult({ view, call }: { view: ViewController; call: ToolCall }): ReactNode {
  const t = useStrings(strings);
  const isLeftOut = call.state === "done" && !call.result;
  useEffect(() => {
    if (isLeftOut) view.scope.calls.loadResult(view.id).catch(console.error);
  }, [view, isLeftOut]);

  return (
    <div className="min-w-0 px-1.5 py-1">
      {call.result ? (
        <ResultContent result={call.result} />
      ) : (
        <p className="text-tertiary">{t.noResult}</p>
      )}
    </div>
  );
}
