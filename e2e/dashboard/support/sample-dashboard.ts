import type { Dashboard, Series } from "@casement/dashboard-ui/data";

/** 2027-01-02 03:00:00 UTC. */
const START = 1_798_858_800;

/** A tool result with one chart of these series, a point every minute. */
export function sampleResult(series: Series[], more: Partial<Dashboard> = {}) {
  const points = series[0]?.values.length ?? 0;
  const structuredContent: Dashboard = {
    subject: { topic: "shop" },
    title: "Shop",
    builtIn: false,
    topics: [{ name: "shop", title: "Shop", builtIn: false }],
    range: "15m",
    updatedAt: START + (points - 1) * 60,
    timeline: { start: START, step: 60, points },
    cards: [],
    charts: [{ label: "Orders", unit: "number", series }],
    ...more,
  };
  return { content: [], structuredContent };
}

/** Slow waves with noise on every point, the same on each run. */
export function noisySeries(count: number, points: number): Series[] {
  return Array.from({ length: count }, (_, series) => ({
    name: `web-${series + 1}`,
    values: Array.from({ length: points }, (_, point) => {
      const noise = (Math.sin(point * 12.9898 + series * 78.233) * 43_758.5453) % 1;
      return 60 + series * 8 + 30 * Math.sin((point / points) * 9 + series) + 10 * noise;
    }),
  }));
}
