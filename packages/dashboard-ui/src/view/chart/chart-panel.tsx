import { MessageCircleQuestion, X } from "lucide";
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { type Chart, statusOf, worstOf } from "../../data/index.ts";
import { Icon, IconButton } from "../components/icon.tsx";
import { Notes } from "../components/notes.tsx";
import { StatusBadge } from "../components/status-badge.tsx";
import { useText } from "../text/create-text.ts";
import { Legend } from "./legend.tsx";
import { Overlay, type Period } from "./overlay.tsx";
import { Plot } from "./plot.tsx";

interface ChartPanelProps {
  chart: Chart;
  times: number[];
  look: unknown;
  selected?: Period;
  onSelect(period?: Period): void;
  onAsk?(): void;
}

export function ChartPanel(props: ChartPanelProps): JSX.Element {
  const { chart, times, look, selected, onSelect, onAsk } = props;
  const text = useText();
  const [hidden, setHidden] = useState<ReadonlySet<string>>(new Set());
  const hasData = chart.series.some(({ values }) => values.some((value) => value !== null));
  const status = worstOf(
    chart.series.map(({ values }) => statusOf(values.at(-1) ?? null, chart.thresholds)),
  );

  // The selection's buttons go with it, and would take the keyboard's place in the page along.
  function clear({ currentTarget }: TargetedEvent<HTMLElement>): void {
    currentTarget.closest("figure")?.querySelector<HTMLElement>(".overlay")?.focus();
    onSelect();
  }

  return (
    <figure
      class="panel chart"
      aria-label={chart.label}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || !selected) return;
        event.stopPropagation();
        clear(event);
      }}
    >
      <header>
        <h2 class="clip" title={chart.label}>
          {chart.label}
        </h2>
        {status && status !== "ok" && <StatusBadge status={status} />}
      </header>
      {hasData ? (
        <div class="canvas">
          <Plot chart={chart} times={times} hidden={hidden} look={look} />
          <Overlay {...props} hidden={hidden} />
        </div>
      ) : (
        <p class={chart.error ? "canvas empty critical" : "canvas empty"}>
          {chart.error ?? text.noData}
        </p>
      )}
      {selected && (
        <div class="selected">
          {onAsk && (
            <button type="button" class="button primary" onClick={onAsk}>
              <Icon shape={MessageCircleQuestion} />
              {text.ask}
            </button>
          )}
          <IconButton shape={X} label={text.clearSelection} onClick={clear} />
        </div>
      )}
      {hasData && <Legend chart={chart} hidden={hidden} onChange={setHidden} />}
      <Notes
        notes={[chart.omitted ? text.omitted(chart.omitted) : [], chart.warnings ?? []].flat()}
      />
    </figure>
  );
}
