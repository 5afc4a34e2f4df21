import { clsx } from "clsx";
import {
  memo,
  type ReactNode,
  useId,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import { QuestionCard } from "../../servers/components/question-card.tsx";
import { useCall } from "../../servers/components/use-call.ts";
import { Button } from "../../ui/button.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { useStrings } from "../../ui/use-strings.ts";
import { ViewController } from "../client/view-controller.ts";
import type { Placement } from "../client/view-status.ts";
import { AccessDetails } from "./access-details.tsx";
import { FailureCard } from "./failure-card.tsx";
import { PromptCard } from "./prompt-card.tsx";
import { useScope } from "./scope-context.ts";
import { strings } from "./strings.ts";
import { TextResult } from "./text-result.tsx";
import { type Drawer, ViewHeader } from "./view-header.tsx";
import { ViewNotices } from "./view-notices.tsx";

const Inspector = onDemand(async () => (await import("./inspector/inspector.tsx")).Inspector);

const FLOATING = "fixed overflow-y-auto overscroll-contain bg-primary";
const PLACEMENTS: Record<Placement, string> = {
  inline: "relative overflow-clip rounded-xl border",
  fullscreen: `${FLOATING} start-[var(--sidebar-width,0px)] end-[var(--dock-width,0px)] top-0 bottom-[var(--composer-height,0px)] z-30 pb-2`,
  pip: `${FLOATING} end-[calc(var(--dock-width,0px)+0.75rem)] top-14 z-25 h-80 max-h-[45dvh] w-104 max-w-[calc(100vw-1.5rem)] rounded-xl border shadow-lg`,
  dock: `${FLOATING} inset-y-0 end-0 z-30 w-(--dock-width) border-s`,
};

export const ViewPanel = memo(function ViewPanel({ callId }: { callId: string }): ReactNode {
  const scope = useScope();
  const view = useMemo(() => {
    const call = scope.calls.get(callId);
    return call && new ViewController(scope, call);
  }, [scope, callId]);
  return view && <Panel view={view} />;
});

function Panel({ view }: { view: ViewController }): ReactNode {
  const t = useStrings(strings);
  const headingId = useId();
  const call = useCall(view.scope.calls, view.id) ?? view.call;
  const status = useSyncExternalStore(view.observable.subscribe, view.observable.get);
  const [drawer, setDrawer] = useState<Drawer>();
  const { phase, placement, failure, overrides, prompts, questions } = status;
  const isInline = placement === "inline";
  const isBare = isInline && status.app?.prefersBorder === false;
  const hidesFrame = phase === "closed" || (failure !== undefined && !status.initialized);

  // Only now has the frame the size that the view is to be told.
  useLayoutEffect(() => view.sendContext(), [view, placement, overrides]);

  return (
    <div
      data-view-place
      className={clsx(placement === "fullscreen" && "h-[calc(var(--view-height)+38px)]")}
    >
      <section
        data-view={view.id}
        data-placement={placement}
        aria-labelledby={headingId}
        tabIndex={-1}
        className={clsx(
          "flex flex-col text-sm outline-none",
          PLACEMENTS[placement],
          isBare && "border-transparent",
        )}
      >
        <ViewHeader {...{ view, call, status, headingId, drawer, isBare }} onDrawer={setDrawer} />
        <div className="flex shrink-0 flex-col gap-2 p-2 empty:hidden">
          {drawer === "access" && status.app && <AccessDetails view={view} app={status.app} />}
          {failure && <FailureCard view={view} failure={failure} />}
          <ViewNotices {...{ view, call, status }} />
          {(failure || drawer === "result") && <TextResult view={view} call={call} />}
        </div>
        <div
          ref={view.attach}
          hidden={hidesFrame}
          style={{ colorScheme: overrides.theme, maxWidth: overrides.width }}
          className={clsx(
            "mx-auto w-full *:size-full",
            isInline ? "h-(--view-height)" : "min-h-24 grow basis-0",
            !isBare && "bg-primary",
            overrides.theme && "bg-primary",
            overrides.width && "shadow-hairline",
          )}
        />
        <div className="sticky bottom-0 flex max-h-[60dvh] shrink-0 flex-col gap-2 overflow-y-auto p-2 empty:hidden">
          {prompts[0] && <PromptCard key={prompts[0].id} server={call.server} {...prompts[0]} />}
          {questions[0] && <QuestionCard key={questions[0].id} question={questions[0]} />}
        </div>
        {status.inspecting && <Inspector view={view} status={status} />}
      </section>
      {(placement === "pip" || placement === "dock") && (
        <p className="flex items-center justify-between gap-2 rounded-xl border border-dashed py-1 ps-3 pe-1 text-sm text-tertiary">
          <span className="truncate">{t.elsewhere[placement](view.title)}</span>
          <Button variant="ghost" size="sm" onClick={() => view.display.dismiss()}>
            {t.bringBack}
          </Button>
        </p>
      )}
    </div>
  );
}
