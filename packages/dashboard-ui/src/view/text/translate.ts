import type { Dashboard } from "../../data/index.ts";

/** Puts the built-in topics into the user's language. An operator's own words stay as written. */
export function translate(dashboard: Dashboard, terms: Record<string, string>): Dashboard {
  const term = (english: string): string => terms[english] ?? english;
  const topics = dashboard.topics.map((topic) =>
    topic.builtIn ? { ...topic, title: term(topic.title) } : topic,
  );
  if (!dashboard.builtIn) return { ...dashboard, topics };
  return {
    ...dashboard,
    topics,
    title: term(dashboard.title),
    cards: dashboard.cards.map((card) => ({
      ...card,
      label: term(card.label),
      caption: card.caption && term(card.caption),
    })),
    charts: dashboard.charts.map((chart) => ({
      ...chart,
      label: term(chart.label),
      series: chart.series.map((series) => ({ ...series, name: term(series.name) })),
    })),
  };
}
