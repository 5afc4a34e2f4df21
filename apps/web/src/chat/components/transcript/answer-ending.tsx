import { clsx } from "clsx";
import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { type ChatMessage, textOf } from "../../../store/chat-message.ts";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { IconButton } from "../../../ui/icon-button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import { strings } from "./strings.ts";
import { useTranscriptActions } from "./transcript-actions.ts";

/** Why an answer ended, if not by itself, and what can be done with it. */
export function AnswerEnding({
  message,
  isLast,
}: {
  message: ChatMessage;
  isLast: boolean;
}): ReactNode {
  const t = useStrings(strings);
  const { hasModel, retry } = useTranscriptActions();
  const { outcome, failure, usage, model, opened, refused } = message.metadata ?? {};
  const text = textOf(message);
  const mayRetry = isLast && hasModel && !opened;
  const broken = outcome === "failed" || outcome === "interrupted";
  const retryButton = mayRetry && (
    <Button size="sm" onClick={retry}>
      {t.retry}
    </Button>
  );
  // Failures further up are history, which a screen reader should not call out.
  const role = isLast ? {} : { role: "note" };

  return (
    <>
      {(["tools", "images"] as const).map(
        (kind) =>
          refused?.[kind] && (
            <p key={kind} className="wrap-anywhere text-tertiary text-xs">
              {t.refused[kind]} <q dir="auto">{refused[kind]}</q>
            </p>
          ),
      )}
      {outcome === "failed" && (
        <Notice
          tone="danger"
          title={t.failure[failure?.cause ?? "other"]}
          actions={retryButton}
          {...role}
        >
          {failure?.cause !== "key-refused" && failure?.detail}
        </Notice>
      )}
      {(outcome === "interrupted" || outcome === "step-limit" || outcome === "length-limit") && (
        <Notice tone={broken ? "warning" : "neutral"} actions={broken && retryButton} {...role}>
          {t.outcome[outcome]}
        </Notice>
      )}
      <div className="-ms-1.5 -mt-1.5 flex min-h-7 items-center text-tertiary text-xs">
        {outcome === "stopped" && <span className="mx-1.5">{t.outcome.stopped}</span>}
        <div className={clsx("flex min-w-0 items-center", !isLast && "on-hover")}>
          {text && <CopyButton text={text} />}
          {mayRetry && !broken && (
            <IconButton size="sm" label={t.retry} onClick={retry}>
              <RotateCcw />
            </IconButton>
          )}
          {usage && (
            <span title={t.usageHint} className="ms-2 truncate tabular-nums">
              {model && `${model} · `}
              {t.usage(usage.inputTokens, usage.outputTokens)}
            </span>
          )}
        </div>
      </div>
    </>
  );
}
