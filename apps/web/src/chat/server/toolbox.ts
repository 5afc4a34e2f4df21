import { jsonSchema, type ToolSet } from "ai";
import { type Callable, unknownCallable } from "./callable.ts";
import { declareLoosely, declareTool } from "./declare-tool.ts";
import { toolSearch } from "./tool-search.ts";

export interface Toolbox {
  /** Declarations only: the turn runs each call itself, to check, ask and store around it. */
  tools: ToolSet;
  find(modelName: string): Callable;
}

/**
 * Lists at most `maxTools` tools. When there are more, one is a search, and those in `wanted`
 * come first, latest first. The search adds what it finds to `wanted`. Those in `loose` get no schema.
 */
export function toolbox(
  callables: Callable[],
  maxTools: number,
  wanted: string[],
  loose: ReadonlySet<string | null>,
): Toolbox {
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
  const declarations = listed.map(({ modelName, definition }) => {
    const declare = loose.has(modelName) ? declareLoosely : declareTool;
    const { description, schema } = declare(definition);
    return [modelName, { description, inputSchema: jsonSchema(schema) }];
  });
  return {
    tools: Object.fromEntries(declarations),
    find: (modelName) => byName.get(modelName) ?? unknownCallable(modelName),
  };
}
