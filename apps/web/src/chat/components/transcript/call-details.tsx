import { type ReactNode, useEffect } from "react";
import { ResultContent } from "../../../servers/components/result-content.tsx";
import type { ToolCall } from "../../../servers/tool-call.ts";
import { JsonBlock } from "../../../ui/json-block.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Spinner } from "../../../ui/spinner.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { useAttempt } from "../use-attempt.ts";
import { strings } from "./strings.ts";
import { useTranscriptActions } from "./transcript-actions.ts";

export function CallDetails({ call }: { call: ToolCall }): ReactNode {
  const t = useStrings(strings);
  const { calls } = useTranscriptActions();
  const { attempt, pending, problem } = useAttempt();
  const { id, input, result, cancellation } = call;
  const resultIsAway = call.state === "done" && !result;

  useEffect(() => {
    if (resultIsAway) attempt(() => calls.loadResult(id));
  }, [resultIsAway, attempt, calls, id]);

  return (
    <div className="ms-2 space-y-1.5 border-s ps-4 pb-1 text-sm">
      <p className="text-tertiary text-xs">{t.input}</p>
      <JsonBlock value={input} />
      {(call.state === "done" || cancellation) && (
        <p className="pt-1.5 text-tertiary text-xs">{t.result}</p>
      )}
      {result && <ResultContent result={result} />}
      {cancellation && <p className="wrap-anywhere text-secondary">{cancellation.message}</p>}
      {pending && <Spinner />}
      {problem && <Notice tone="danger">{problem}</Notice>}
    </div>
  );
}
