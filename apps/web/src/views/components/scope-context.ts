import { createContext, use } from "react";
import type { ViewScope } from "../client/view-scope.ts";

export const ScopeContext = createContext<ViewScope | undefined>(undefined);

export function useScope(): ViewScope {
  const scope = use(ScopeContext);
  if (!scope) throw new Error("Views and their chips belong inside a ViewsProvider.");
  return scope;
}
