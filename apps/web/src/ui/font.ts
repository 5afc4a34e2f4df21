import file from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";

export const FONT_URL = file;

/** The chat's typeface, for machines that lack Inter. Other scripts use the system's fonts. */
export function fontFace(url: string): string {
  return `@font-face{font-family:"Inter Variable";font-weight:100 900;font-display:swap;src:url(${url}) format("woff2")}`;
}
