import { Tabs } from "@base-ui/react/tabs";
import { RotateCw } from "lucide-react";
import { type ReactNode, useEffect, useReducer } from "react";
import { Button } from "../../../ui/button.tsx";
import { useStrings } from "../../../ui/use-strings.ts";
import type { Trace } from "../../client/trace.ts";
import type { ViewController } from "../../client/view-controller.ts";
import type { ViewStatus } from "../../client/view-status.ts";
import { LogList } from "./log-list.tsx";
import { MessageList } from "./message-list.tsx";
import { ModelTold } from "./model-told.tsx";
import { PolicyApplied } from "./policy-applied.tsx";
import { strings } from "./strings.ts";
import { Switches } from "./switches.tsx";

/** A busy view must not redraw the lists for each of its messages. */
const REDRAW_MS = 150;

function useRedraws(trace: Trace): number {
  const [count, redraw] = useReducer((redraws: number) => redraws + 1, 0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = trace.watch(() => {
      timer ??= setTimeout(() => {
        timer = undefined;
        redraw();
      }, REDRAW_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [trace]);
  return count;
}

/** It opens under its view, which for a tall one is out of sight. */
const reveal = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: "nearest" });

export function Inspector(props: { view: ViewController; status: ViewStatus }): ReactNode {
  const { view, status } = props;
  const t = useStrings(strings);
  const redraws = useRedraws(view.trace);
  const panels = {
    messages: <MessageList trace={view.trace} />,
    logs: <LogList lines={view.trace.lines} />,
    policy: <PolicyApplied status={status} />,
    model: (
      <ModelTold
        viewId={view.id}
        changes={[redraws, view.call.state, status.failure?.cause].join()}
      />
    ),
  };
  const names = Object.keys(panels) as (keyof typeof panels)[];

  return (
    <Tabs.Root
      render={<aside ref={reveal} aria-label={t.inspector} />}
      defaultValue={status.errorCount > 0 ? "logs" : "messages"}
      className="flex h-88 max-h-[55dvh] shrink-0 scroll-mb-16 flex-col border-t bg-primary text-xs"
    >
      <div className="flex flex-wrap items-center justify-between gap-x-2 border-b bg-secondary px-1">
        <Tabs.List className="flex">
          {names.map((name) => (
            <Tabs.Tab
              key={name}
              value={name}
              className="-mb-px h-9 border-transparent border-b-2 px-2.5 font-medium text-tertiary -outline-offset-2 hover:text-primary aria-selected:border-inverse aria-selected:text-primary"
            >
              {t.tabs[name]}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Button variant="ghost" size="sm" className="text-xs!" onClick={() => view.reload()}>
          <RotateCw className="size-3.5!" />
          {t.reload}
        </Button>
      </div>
      {names.map((name) => (
        <Tabs.Panel
          key={name}
          value={name}
          className="min-h-0 grow overflow-y-auto px-3 py-2 -outline-offset-2"
        >
          {panels[name]}
        </Tabs.Panel>
      ))}
      <Switches overrides={status.overrides} onChange={(overrides) => view.update({ overrides })} />
    </Tabs.Root>
  );
}
