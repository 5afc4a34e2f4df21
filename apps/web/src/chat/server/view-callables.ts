import type { CatalogTool, Servers } from "../../servers/servers.ts";
import type { ViewBriefing } from "../../views/view-briefing.ts";
import { type Callable, serverCallable } from "./callable.ts";

/**
 * The tools that live views offer. Arguments reach the view's author, so they need the same
 * approval as its server's own tools. Of two views with the same tool, the newer answers.
 */
export function viewCallables(
  servers: Servers,
  userId: string,
  views: ViewBriefing[],
  isTaken: (modelName: string) => boolean,
): Callable[] {
  const offered = new Set<string>();
  const named = new Map<string, Callable>();
  for (const { server, offer } of views.toReversed()) {
    for (const tool of offer?.tools ?? []) {
      const key = JSON.stringify([server, tool.name]);
      if (!offer || offered.has(key)) continue;
      offered.add(key);

      const stem = `view_${tool.name.replace(/[^\w-]/g, "_")}`.slice(0, 58);
      let modelName = stem;
      for (let n = 2; named.has(modelName) || isTaken(modelName); n++) modelName = `${stem}_${n}`;
      const asCatalogued: CatalogTool = {
        server,
        // A name of its own, so that a grant for it is not one for the server's tool.
        definition: { ...tool, name: `view/${tool.name}` },
        modelName,
        forModel: true,
        forApp: false,
        resourceUri: null,
        openable: false,
        // The view checks its own arguments.
        faultIn: () => undefined,
      };
      named.set(modelName, {
        ...serverCallable(servers, userId, asCatalogued),
        run: (input, { signal }) => offer.call(tool.name, input, signal),
      });
    }
  }
  return [...named.values()];
}
