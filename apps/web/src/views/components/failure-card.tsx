import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import type { ViewController } from "../client/view-controller.ts";
import type { ViewFailure } from "../view-app.ts";
import { failureStrings } from "./failure-strings.ts";

export function FailureCard(props: { view: ViewController; failure: ViewFailure }): ReactNode {
  const { view, failure } = props;
  const t = useStrings(failureStrings);
  const { server, resourceUri } = view.call;
  const { cause, fix } = t.explain({ server, uri: resourceUri ?? "" })[failure.cause];
  return (
    <Notice
      tone="danger"
      title={cause}
      actions={
        <>
          {failure.cause === "script" && (
            <Button variant="ghost" size="sm" onClick={() => view.setFailure(undefined)}>
              {t.showAnyway}
            </Button>
          )}
          <Button size="sm" onClick={() => view.reload()}>
            {t.retry}
          </Button>
        </>
      }
    >
      {failure.detail && (
        <p className="max-h-32 overflow-y-auto font-mono text-xs">{failure.detail}</p>
      )}
      <p>{fix}</p>
    </Notice>
  );
}
