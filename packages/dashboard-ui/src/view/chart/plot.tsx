import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import type { Chart } from "../../data/index.ts";
import { useText } from "../text/create-text.ts";
import { plotOptions } from "./plot-options.ts";

interface PlotProps {
  chart: Chart;
  times: number[];
  hidden: ReadonlySet<string>;
  /** Changes with the host's styles, which a canvas does not follow by itself. */
  look: unknown;
}

/** The canvas. It is drawn after the frame that shows the figures, so that they never wait for it. */
export function Plot({ chart, times, hidden, look }: PlotProps): JSX.Element {
  const text = useText();
  const container = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);

  useLayoutEffect(() => {
    const element = container.current;
    if (!element) return;
    let timer: ReturnType<typeof setTimeout>;

    const draw = (): void => {
      if (!element.clientWidth) return;
      const options = plotOptions(chart, text, element);
      const values = chart.series.map(({ name, values }) =>
        hidden.has(name) ? values.map(() => null) : values,
      );
      plot.current?.destroy();
      plot.current = new uPlot(options, [times, ...values], element);
    };
    // An observer reports once at the start, just before the browser paints.
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(draw);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [chart, times, hidden, text, look]);

  useLayoutEffect(() => () => plot.current?.destroy(), []);

  return <div class="plot" ref={container} aria-hidden="true" />;
}
