import { useLocale } from "./use-locale.ts";

/** A feature's words. An entry that takes values is a function: `(name: string) => …`. */
export interface Strings<Words> {
  en: Words;
  ja: NoInfer<Words>;
}

export function useStrings<Words>(strings: Strings<Words>): Words {
  return strings[useLocale()];
}
