import type { JSX } from "preact";
import { type Card, statusOf } from "../../data/index.ts";
import { useText } from "../text/create-text.ts";
import { Notes } from "./notes.tsx";
import { Sparkline } from "./sparkline.tsx";
import { StatusBadge } from "./status-badge.tsx";

export function CardPanel({ card }: { card: Card }): JSX.Element {
  const text = useText();
  const status = statusOf(card.value, card.thresholds);
  const amount = card.value === null ? undefined : text.value(card.value, card.unit);
  const verdict = card.showsStatus ? status : undefined;

  return (
    <fieldset class="panel card" aria-label={card.label} data-status={status}>
      <header>
        <h2 class="clip" title={card.label}>
          {card.label}
        </h2>
        {status && !verdict && <StatusBadge status={status} />}
      </header>
      {card.error ? (
        <p class="note critical">{card.error}</p>
      ) : (
        <>
          <data class={verdict} value={verdict ?? card.value ?? ""}>
            {verdict ? text.status[verdict] : (amount ?? "–")}
          </data>
          <p class="caption clip">
            {verdict && `${amount} `}
            {amount ? card.caption : text.noData}
          </p>
          <Sparkline values={card.trend} />
        </>
      )}
      <Notes notes={card.warnings} />
    </fieldset>
  );
}
