import { clsx } from "clsx";
import { memo, type ReactNode } from "react";
import { CallProgress } from "../../../servers/components/call-progress.tsx";
import { useCall } from "../../../servers/components/use-call.ts";
import { hasView } from "../../../servers/tool-call.ts";
import { Boundary } from "../../../ui/boundary.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { View } from "../../../views/components/view.tsx";
import { focusComposer } from "../composer/focus-composer.ts";
import { CallRow } from "./call-row.tsx";
import { useTranscriptActions } from "./transcript-actions.ts";

const QuestionCard = onDemand(
  async () => (await import("../../../servers/components/question-card.tsx")).QuestionCard,
);
const ResultContent = onDemand(
  async () => (await import("../../../servers/components/result-content.tsx")).ResultContent,
);

/** An answered question leaves the page, and would take the focus with it. */
function returnFocus(): () => void {
  return () => {
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) focusComposer();
    });
  };
}

/** One call of a tool: its view or its row, then whatever it asks of the user. */
export const Call = memo(function Call({ id }: { id: string }): ReactNode {
  const call = useCall(useTranscriptActions().calls, id);
  if (!call) return null;

  const { state, progress, result, questions = [] } = call;
  const showsView = hasView(call);
  const hasMedia = result?.content?.some(({ type }) => type !== "text");
  const row = <CallRow call={call} />;
  return (
    <div
      className={clsx(
        "flex flex-col gap-2",
        !showsView && !hasMedia && questions.length === 0 && "folded-part",
      )}
    >
      <Boundary fallback={row}>
        {showsView ? <View callId={id} /> : row}
        {!showsView && result && hasMedia && <ResultContent result={result} mediaOnly />}
      </Boundary>
      {state === "running" && progress && <CallProgress progress={progress} />}
      {questions.length > 0 && (
        <div ref={returnFocus} className="call-questions space-y-2">
          {questions.map((question) => (
            <QuestionCard key={question.id} question={question} />
          ))}
        </div>
      )}
    </div>
  );
});
