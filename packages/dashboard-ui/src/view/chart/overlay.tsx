import type { JSX, TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useState } from "preact/hooks";
import type { Chart } from "../../data/index.ts";
import { useText } from "../text/create-text.ts";
import { readingsAt, Tooltip } from "./tooltip.tsx";

export const KEY_HINT_ID = "key-hint";

/** A drag shorter than this share of the chart is a click. */
const MIN_DRAG = 0.01;

export interface Period {
  from: number;
  to: number;
}

interface OverlayProps {
  chart: Chart;
  times: number[];
  hidden: ReadonlySet<string>;
  selected?: Period;
  onSelect(period?: Period): void;
}

/** Reads and selects on a chart by mouse, touch or keyboard. To a screen reader it is a slider. */
export function Overlay({ chart, times, hidden, selected, onSelect }: OverlayProps): JSX.Element {
  const text = useText();
  const [cursor, setCursor] = useState<number>();
  const [anchor, setAnchor] = useState<number>();

  const last = times.length - 1;
  const clamp = (index: number): number => Math.min(Math.max(Math.round(index), 0), last);
  const timeAt = (index: number): number => times[clamp(index)] ?? 0;
  const shareOf = (time: number): number =>
    last ? Math.min(Math.max((time - timeAt(0)) / (timeAt(last) - timeAt(0)), 0), 1) : 1;
  const between = (one: number, other: number): Period => ({
    from: timeAt(Math.min(one, other)),
    to: timeAt(Math.max(one, other)),
  });
  const index = clamp(cursor ?? last);

  function indexUnder(event: TargetedPointerEvent<HTMLElement>): number {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    return clamp(((event.clientX - left) / width) * last);
  }

  function finish(end: number, shortest: number): void {
    if (anchor === undefined) return;
    onSelect(Math.abs(end - anchor) > shortest ? between(anchor, end) : undefined);
    setAnchor(undefined);
  }

  function leave(): void {
    setCursor(undefined);
    setAnchor(undefined);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const page = Math.ceil(last / 10);
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      PageDown: -page,
      PageUp: page,
      Home: -last,
      End: last,
    };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    setAnchor(event.shiftKey ? (anchor ?? index) : undefined);
    setCursor(clamp(index + move));
  }

  const readings = readingsAt(chart, hidden, index, text);
  const shown = anchor === undefined ? selected : between(anchor, index);
  const percent = (share: number): string => `${share * 100}%`;
  const position = shareOf(timeAt(index));

  return (
    <div
      class="overlay"
      role="slider"
      tabIndex={0}
      aria-label={chart.label}
      aria-describedby={KEY_HINT_ID}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={index}
      aria-valuetext={[
        text.time(timeAt(index)),
        ...readings.map(({ name, value }) => `${name} ${value}`),
      ].join(", ")}
      onPointerDown={(event) => {
        if (event.button) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setAnchor(indexUnder(event));
        setCursor(indexUnder(event));
      }}
      onPointerMove={(event) => setCursor(indexUnder(event))}
      onPointerUp={(event) => finish(indexUnder(event), last * MIN_DRAG)}
      // A finger that lifts has left too, but it tapped to read the values.
      onPointerLeave={(event) => event.pointerType !== "touch" && leave()}
      onPointerCancel={leave}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => event.key === "Shift" && finish(index, 0)}
      onBlur={leave}
    >
      {shown && (
        <div
          class="selection"
          style={{ left: percent(shareOf(shown.from)), right: percent(1 - shareOf(shown.to)) }}
        />
      )}
      {cursor !== undefined && (
        <>
          <div class="cursor" style={{ left: percent(position) }} />
          <Tooltip time={timeAt(index)} readings={readings} position={position} />
        </>
      )}
    </div>
  );
}
