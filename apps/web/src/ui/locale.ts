import { createPreference } from "./preference.ts";

export const LOCALES = ["en", "ja"] as const;
export const LOCALE_COOKIE = "casement-locale";
export type Locale = (typeof LOCALES)[number];

/** The first of the browser's language tags that the chat speaks. */
export function matchLocale(tags: readonly string[]): Locale {
  const languages = tags.map((tag) => tag.trim().toLowerCase().split(/[-;]/)[0]);
  return languages.flatMap((language) => LOCALES.filter((known) => known === language))[0] ?? "en";
}

export const locale = createPreference<Locale>({
  cookie: LOCALE_COOKIE,
  values: LOCALES,
  system: () => matchLocale(navigator.languages),
  watchSystem: (listener) => addEventListener("languagechange", listener),
  apply(value) {
    document.documentElement.lang = value;
  },
});
