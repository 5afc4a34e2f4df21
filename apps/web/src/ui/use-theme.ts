import { useSyncExternalStore } from "react";
import { type Theme, theme } from "./theme.ts";

/** For logic that needs the name. Styles need no hook: every token has both colours. */
export function useTheme(): Theme {
  return useSyncExternalStore(theme.subscribe, theme.get, () => "light");
}
