import type { JSX } from "preact";
import { type Chart, statisticsOf } from "../../data/index.ts";
import { useText } from "../text/create-text.ts";
import { seriesColors } from "./series-colors.ts";

interface LegendProps {
  chart: Chart;
  hidden: ReadonlySet<string>;
  onChange(hidden: ReadonlySet<string>): void;
}

/** Each series' latest value. A click shows that series alone; with Shift it toggles just it. */
export function Legend({ chart, hidden, onChange }: LegendProps): JSX.Element {
  const text = useText();
  const colors = seriesColors(chart.series);
  const names = new Set(chart.series.map(({ name }) => name));
  const show = (value: number): string => text.value(value, chart.unit);

  function choose(name: string, toggles: boolean): void {
    const one = new Set([name]);
    const others = names.difference(one);
    const isAlone = !hidden.has(name) && others.isSubsetOf(hidden);
    if (toggles) onChange(hidden.symmetricDifference(one));
    else onChange(isAlone ? new Set() : others);
  }

  return (
    <ul class="legend">
      {chart.series.map(({ name, values }, position) => {
        const statistics = statisticsOf(values);
        return (
          <li key={name}>
            <label title={name}>
              <input
                type="checkbox"
                class="unseen"
                checked={!hidden.has(name)}
                onClick={(event) => choose(name, event.shiftKey)}
              />
              <i class="swatch" style={{ color: colors[position] }} />
              <span class="clip">{name}</span>
              {statistics && (
                <>
                  <small>{text.spread(show(statistics.min), show(statistics.max))}</small>
                  <b>{show(statistics.last)}</b>
                </>
              )}
            </label>
          </li>
        );
      })}
    </ul>
  );
}
