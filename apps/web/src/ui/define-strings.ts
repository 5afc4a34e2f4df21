import type { Strings } from "./use-strings.ts";

/** Makes a missing or surplus Japanese entry a type error in the strings file itself. */
export function defineStrings<Words>(strings: Strings<Words>): Strings<Words> {
  return strings;
}
