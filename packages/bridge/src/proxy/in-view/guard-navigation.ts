import type { ViewContext } from "./prepare-view.ts";

/** A navigation that the policy blocks leaves an error page where the view was. This avoids it. */
export function guardNavigation({ signal }: ViewContext): void {
  function followLink(event: MouseEvent): void {
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    const href = link?.getAttribute("href");
    if (!link || href == null || event.defaultPrevented || link.protocol === "javascript:") return;
    // A link may aim at a frame of the view's own.
    if (link.target && !link.target.startsWith("_")) return;

    event.preventDefault();
    if (href.startsWith("#")) {
      // In `srcdoc` the browser would resolve the fragment against the proxy's address.
      location.assign(new URL(href, location.href));
    } else {
      const request = link.hasAttribute("download") ? "ui/download-file" : "ui/open-link";
      const text = `A view cannot follow the link to ${href}. Send ${request} to the host instead.`;
      signal({ kind: "console", level: "warn", text });
    }
  }

  function stopForm(event: SubmitEvent): void {
    const { target, submitter } = event;
    const method =
      submitter?.getAttribute("formmethod") ?? (target as Element).getAttribute("method");
    if (method?.toLowerCase() !== "dialog") event.preventDefault();
  }

  /** Adds the listener anew as each event starts, so that it runs after all of the view's own. */
  function listenLast<Type extends "click" | "submit">(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    const moveToEnd = (): void => {
      removeEventListener(type, listener);
      addEventListener(type, listener);
    };
    addEventListener(type, moveToEnd, true);
  }

  listenLast("click", followLink);
  listenLast("submit", stopForm);
}
