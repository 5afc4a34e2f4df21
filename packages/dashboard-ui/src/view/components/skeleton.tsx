import type { JSX } from "preact";
import { useText } from "../text/create-text.ts";

/** The usage topic's outline, so that the frame has its height before the data arrives. */
export function Skeleton(): JSX.Element {
  const panels = (kind: string, count: number): JSX.Element[] =>
    [...Array(count).keys()].map((key) => <div key={key} class={`panel ${kind}`} />);
  return (
    <div class="page skeleton" role="progressbar" aria-label={useText().loading}>
      <div class="toolbar">
        <div class="title" />
        <div class="ranges" />
      </div>
      <div class="cards">{panels("card", 3)}</div>
      <div class="charts">{panels("chart", 4)}</div>
      <div class="footer" />
    </div>
  );
}
