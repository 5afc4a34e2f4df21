import { createPreference } from "./preference.ts";

export const THEMES = ["light", "dark"] as const;
export const THEME_COOKIE = "casement-theme";
export type Theme = (typeof THEMES)[number];

let darkQuery: MediaQueryList | undefined;
const prefersDark = (): MediaQueryList => {
  darkQuery ??= matchMedia("(prefers-color-scheme: dark)");
  return darkQuery;
};

export const theme = createPreference<Theme>({
  cookie: THEME_COOKIE,
  values: THEMES,
  system: () => (prefersDark().matches ? "dark" : "light"),
  watchSystem: (listener) => prefersDark().addEventListener("change", listener),
  apply(_, choice) {
    document.documentElement.dataset.theme = choice;
  },
});
