import { jsonSchema, type ToolSet } from "ai";
import { type Callable, unknownCallable } from "./callable.ts";
import { toolSearch } from "./tool-search.ts";

export interface Toolbox {
  /** Declarations only: the turn runs each call itself, to check, ask and store around it. */
  tools: ToolSet;
  find(modelName: string): Callable;
}

/**
 * Lists at most `maxTools` tools. When there are more, one is a search, and those in `wanted`
 * come first, latest first. The search adds what it finds to `wanted`.
 */
export function toolbox(callables: Callable[], maxTools: number, wanted: string[]): Toolbox {
  let listed = callables;
  let all = callables;
  if (callables.length > maxTools) {
    const search = toolSearch(callables, (found) => {
      wanted.push(...found.toReversed().flatMap(({ modelName }) => modelName ?? []));
    });
    const ranks = new Map<string | null, number>(wanted.map((name, index) => [name, index + 1]));
    const rank = ({ modelName }: Callable): number => ranks.get(modelName) ?? 0;
    listed = [search, ...callables.toSorted((a, b) => rank(b) - rank(a))].slice(0, maxTools);
    all = [...callables, search];
  }

  const byName = new Map(all.map((callable) => [callable.modelName, callable]));
  const declarations = listed.map(({ modelName, definition }) => [
    modelName,
    {
      description: definition.description ?? definition.title,
      // OpenAI refuses an object schema without `properties`, which MCP allows.
      inputSchema: jsonSchema({ properties: {}, ...definition.inputSchema } as object),
    },
  ]);
  return {
    tools: Object.fromEntries(declarations),
    find: (modelName) => byName.get(modelName) ?? unknownCallable(modelName),
  };
}
