import type { ViewContext } from "./prepare-view.ts";

/**
 * Browsers paint an opaque backdrop behind a frame whose colour scheme differs from its
 * document's. A view that declares none is light, so the proxy must make its frame light too.
 */
export function followColorScheme({ signal }: ViewContext): void {
  const root = document.documentElement;
  let told: string | undefined;

  function tell(): void {
    const declared =
      getComputedStyle(root).colorScheme !== "normal" ||
      document.querySelector("meta[name=color-scheme]");
    const value = declared ? "inherit" : "normal";
    if (value !== told) signal({ kind: "color-scheme", value });
    told = value;
  }

  addEventListener("DOMContentLoaded", () => {
    tell();
    const observer = new MutationObserver(tell);
    observer.observe(root, { attributes: true });
    observer.observe(document.head, { childList: true });
  });
  addEventListener("load", tell);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tell);
}
