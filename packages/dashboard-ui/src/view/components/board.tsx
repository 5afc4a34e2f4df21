import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Dashboard, timesOf } from "../../data/index.ts";
import { ChartPanel } from "../chart/chart-panel.tsx";
import { KEY_HINT_ID } from "../chart/overlay.tsx";
import type { HostActions } from "../session/host-actions.ts";
import type { Session } from "../session/session.ts";
import { useAutoRefresh } from "../session/use-auto-refresh.ts";
import { useSelection } from "../session/use-selection.ts";
import { useText } from "../text/create-text.ts";
import { translate } from "../text/translate.ts";
import { Banner } from "./banner.tsx";
import { CardPanel } from "./card-panel.tsx";
import { Toolbar } from "./toolbar.tsx";

interface BoardProps {
  data: Dashboard;
  session: Session;
  host: HostActions;
  look: unknown;
}

export function Board({ data, session, host, look }: BoardProps): JSX.Element {
  const text = useText();
  const dashboard = useMemo(() => translate(data, text.terms), [data, text]);
  const times = useMemo(() => timesOf(data.timeline), [data]);
  const { selection, select, ask } = useSelection(dashboard, host);
  const [notice, setNotice] = useState<string>();
  useAutoRefresh(session);

  const { error } = session.state;
  const { download, isFullscreen, toggleFullscreen } = host;
  const subject = JSON.stringify(data.subject);
  const reporting = (failure: string, action: () => Promise<boolean>) => async (): Promise<void> =>
    setNotice((await action()) ? undefined : failure);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === "Escape" && isFullscreen) toggleFullscreen?.();
  }

  return (
    <main class={isFullscreen ? "page fullscreen" : "page"} onKeyDown={onKeyDown}>
      <Toolbar
        dashboard={dashboard}
        session={session}
        host={host}
        onDownload={download && reporting(text.downloadFailed, () => download(dashboard))}
      />
      {error !== undefined && <Banner heading={text.refreshFailed} detail={error} />}
      <div class="cards">
        {dashboard.cards.map((card, index) => (
          <CardPanel key={`${subject}${index}`} card={card} />
        ))}
      </div>
      <div class="charts">
        {dashboard.charts.map((chart, index) => (
          <ChartPanel
            key={`${subject}${index}`}
            chart={chart}
            times={times}
            look={look}
            selected={selection?.chart === index ? selection : undefined}
            onSelect={(period) => select(period && { ...period, chart: index })}
            onAsk={ask && reporting(text.askFailed, ask)}
          />
        ))}
      </div>
      <footer class="footer">
        <span>{text.updated(text.time(data.updatedAt))}</span>
        {data.startedAt && <span>{text.since(text.time(data.startedAt))}</span>}
        <span class="hint" aria-live="polite">
          {notice ??
            (selection
              ? text.period(selection.from, selection.to)
              : (host.tellModel ?? ask) && !!data.charts.length && text.dragHint)}
        </span>
        <span id={KEY_HINT_ID} hidden>
          {text.keyHint}
        </span>
      </footer>
    </main>
  );
}
