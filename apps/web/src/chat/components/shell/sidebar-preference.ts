import { createPreference } from "../../../ui/preference.ts";

export const SIDEBAR_COOKIE = "casement-sidebar";

/** Whether a wide window shows the sidebar. On a narrow one it is a drawer, and starts closed. */
export const sidebarPreference = createPreference({
  cookie: SIDEBAR_COOKIE,
  values: ["shown", "hidden"],
  system: () => "shown",
});
