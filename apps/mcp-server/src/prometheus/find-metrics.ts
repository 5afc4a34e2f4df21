import { z } from "zod";
import type { PrometheusApi } from "./prometheus-api.ts";

const MAX_LISTED = 40;
const MAX_WITH_LABELS = 5;

const namesSchema = z.array(z.string());
const metadataSchema = z.record(
  z.string(),
  z.array(z.object({ type: z.string(), help: z.string() })),
);

/** Lists the last day's metrics whose name or help text holds every word of the search. */
export async function findMetrics(
  api: PrometheusApi,
  search: string,
  signal: AbortSignal,
): Promise<string> {
  const start = `${Math.floor(Date.now() / 1000) - 86_400}`;
  const [names, metadata] = await Promise.all([
    api.get("label/__name__/values", { start }, namesSchema, signal),
    // Stores that only speak Prometheus's query API may have no metadata; the names still help.
    api.get("metadata", {}, metadataSchema, signal).catch(() => undefined),
  ]);

  const words = search.toLowerCase().split(/\s+/);
  const matches = (text: string): boolean =>
    words.every((word) => text.toLowerCase().includes(word));
  const found = names.data
    .map((name) => {
      // Metadata is filed under the family's name, without a series' suffix.
      const family = name.replace(/_(bucket|count|sum|total)$/, "");
      const about = metadata?.data[name]?.[0] ?? metadata?.data[family]?.[0];
      return { name, line: about ? `${name} (${about.type}): ${about.help.slice(0, 200)}` : name };
    })
    .filter(({ line }) => matches(line))
    .sort((a, b) => Number(matches(b.name)) - Number(matches(a.name)));
  if (!found.length) {
    return `None of the ${names.data.length} metrics matches. Try fewer or shorter words.`;
  }

  async function labelsOf(name: string): Promise<string> {
    const parameters = { start, "match[]": `{__name__=${JSON.stringify(name)}}` };
    const { data } = await api.get("labels", parameters, namesSchema, signal);
    return ` [labels: ${data.filter((label) => label !== "__name__").join(", ")}]`;
  }

  const lines = await Promise.all(
    found
      .slice(0, MAX_LISTED)
      .map(
        async ({ name, line }, rank) => line + (rank < MAX_WITH_LABELS ? await labelsOf(name) : ""),
      ),
  );
  const more = found.length - lines.length;
  return [
    ...lines,
    ...(more ? [`${more} more match. Add a word to narrow the search.`] : []),
    ...names.warnings.map((warning) => `Note: ${warning}`),
  ].join("\n");
}
