import { createContext, use } from "react";
import type { PageInfo } from "../../live/page-info.ts";

export const PageContext = createContext<PageInfo | undefined>(undefined);

export function usePageInfo(): PageInfo {
  const info = use(PageContext);
  if (!info) throw new Error("This component belongs inside the Shell.");
  return info;
}
