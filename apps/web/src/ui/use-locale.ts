"use client";

import { createContext, use, useSyncExternalStore } from "react";
import { type Locale, locale } from "./locale.ts";

/** The language in which the server rendered the page. */
export const RequestLocale = createContext<Locale>("en");

export function useLocale(): Locale {
  const rendered = use(RequestLocale);
  return useSyncExternalStore(locale.subscribe, locale.get, () => rendered);
}
