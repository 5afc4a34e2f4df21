import { MessageCircleQuestionMark, ShieldQuestionMark } from "lucide-react";
import { type ReactNode, useId } from "react";
import { live } from "../../live/components/live.ts";
import type { QuestionMethods } from "../../live/questions.ts";
import { Button } from "../../ui/button.tsx";
import { JsonBlock } from "../../ui/json-block.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import type { Question } from "../question.ts";
import { ElicitationBody } from "./elicitation-body.tsx";
import { strings } from "./strings.ts";
import { useAction } from "./use-action.ts";

/**
 * Asks for an approval or for a server's elicitation, and sends the answer itself. Show it, keyed
 * by the question's id, for as long as the question is open.
 */
export function QuestionCard({ question }: { question: Question }): ReactNode {
  const t = useStrings(strings);
  const titleId = useId();
  const { run, pending, problem } = useAction();
  const { id, server } = question;
  const isApproval = question.kind === "approval";
  const Icon = isApproval ? ShieldQuestionMark : MessageCircleQuestionMark;

  const answer = (answer: unknown): Promise<void> =>
    run(() => live<QuestionMethods>().call("question.answer", { id, answer }));

  return (
    <fieldset
      aria-labelledby={titleId}
      disabled={pending}
      onClickCapture={(event) => {
        // The second half of a double click would answer the question that moves into this place.
        if (event.detail > 1 && (event.target as Element).closest("button")) {
          event.preventDefault();
          event.stopPropagation();
        }
      }}
      data-question={question.kind}
      className="min-w-0 space-y-3 rounded-xl border border-primary bg-primary p-4 text-sm"
    >
      <p id={titleId} role="status" className="wrap-anywhere flex gap-2 font-medium">
        <Icon className="mt-0.5 size-4 shrink-0 text-tertiary" />
        {isApproval ? t.wantsToRun(question.tool, server) : t.asks(server)}
      </p>
      {isApproval ? (
        <>
          <JsonBlock label={t.arguments} value={question.input} />
          <div className="flex flex-wrap justify-end gap-2">
            <Button variant="ghost" onClick={() => answer("deny")}>
              {t.deny}
            </Button>
            {question.offerAlways && (
              <Button onClick={() => answer("always")}>{t.alwaysAllow}</Button>
            )}
            <Button variant="primary" onClick={() => answer("allow")}>
              {t.allow}
            </Button>
          </div>
        </>
      ) : (
        <ElicitationBody request={question.request} onAnswer={answer} />
      )}
      {problem && <Notice tone="danger">{problem}</Notice>}
    </fieldset>
  );
}
