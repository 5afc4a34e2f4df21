import { searchText } from "../../store/search-text.ts";
import type { Callable } from "./callable.ts";

export const SEARCH_TOOL = "casement_search_tools";
const MAX_MATCHES = 10;

function bestMatches(callables: Callable[], query: string): Callable[] {
  const words = [...new Set(searchText(query).match(/[\p{L}\p{N}]+/gu))].slice(0, 32);
  const scored = callables.map((callable) => {
    const { name, title = "", description = "" } = callable.definition;
    const naming = searchText(`${callable.server} ${name} ${title}`);
    const prose = searchText(description);
    const points = words.map(
      (word) => 3 * Number(naming.includes(word)) + Number(prose.includes(word)),
    );
    const exact = name === query || callable.modelName === query ? 1000 : 0;
    return { callable, score: points.reduce((sum, point) => sum + point, exact) };
  });
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_MATCHES)
    .map(({ callable }) => callable);
}

/** How the model reaches the tools that did not fit into its list. */
export function toolSearch(all: Callable[], onFound: (found: Callable[]) => void): Callable {
  const servers = [...new Set(all.map(({ server }) => server))].join(", ");
  return {
    server: "Casement",
    modelName: SEARCH_TOOL,
    resourceUri: null,
    definition: {
      name: SEARCH_TOOL,
      title: "Search tools",
      description: `Only some of the ${all.length} tools are listed. Search them all by keywords; those found become callable. Servers: ${servers}.`,
      inputSchema: {
        type: "object",
        properties: { query: { type: "string", description: "Keywords or a tool's name" } },
        required: ["query"],
      },
    },
    faultIn: (input) =>
      typeof (input as { query?: unknown }).query === "string"
        ? undefined
        : "query must be a string.",
    async run({ query }) {
      const found = bestMatches(all, String(query));
      onFound(found);
      const lines = found.map(
        ({ modelName, definition }) =>
          `${modelName}: ${definition.description?.slice(0, 300) ?? ""}`,
      );
      const text = lines.join("\n") || "No tool matches. Try other keywords.";
      return { content: [{ type: "text", text }] };
    },
  };
}
