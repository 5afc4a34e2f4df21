import type { ViewContext } from "./prepare-view.ts";

/**
 * Browsers paint an opaque backdrop behind a frame whose colour scheme differs from its
 * document's. A view that declares none is light, so the proxy must make its frame light too.
 * Its text would then be black on a dark chat, so one that paints no background is lent a scheme.
 */
export function followColorScheme({ signal }: ViewContext): void {
  // Browsers keep and ignore an unknown name, which tells this value from any of the view's.
  const LENT = "light dark lent";
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const loan = new CSSStyleSheet({ disabled: true });
  let told: string | undefined;

  function paintsBackground(): boolean {
    const elements = document.querySelectorAll(":not(button, input, select, option, textarea)");
    return elements.length > 1000 || [...elements].some(hasBackground);
  }

  function hasBackground(element: Element): boolean {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
  }

  function follow(): void {
    const declared =
      !["normal", LENT].includes(getComputedStyle(root).colorScheme) ||
      document.querySelector("meta[name=color-scheme]");
    loan.disabled = !!declared || !dark.matches || paintsBackground();
    const value = declared || !loan.disabled ? "inherit" : "normal";
    if (value !== told) signal({ kind: "color-scheme", value });
    told = value;
  }

  addEventListener("DOMContentLoaded", () => {
    loan.replaceSync(`@layer { :where(:root) { color-scheme: ${LENT} } }`);
    document.adoptedStyleSheets.push(loan);
    follow();
    const observer = new MutationObserver(follow);
    observer.observe(root, { attributes: true });
    observer.observe(document.head, { childList: true });
    new ResizeObserver(follow).observe(root);
    dark.addEventListener("change", follow);
  });
}
