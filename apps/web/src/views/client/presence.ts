import type { ViewController } from "./view-controller.ts";

/** A view wakes this near the viewport, and may sleep once it is farther than the second. */
const NEAR = "50% 0px";
const FAR = "150% 0px";
/** Views that are only scrolled past are never loaded. */
const WAKE_AFTER_MS = 80;
const SLEEP_CHECK_MS = 1000;
/** What the user did in a view may exist nowhere else, so the last few that they used stay live. */
const KEPT_FOR_USE = 6;

let lastUsed: ViewController[] = [];

export function markUsed(view: ViewController): void {
  lastUsed = [view, ...lastUsed.filter((other) => other !== view)].slice(0, KEPT_FOR_USE);
}

function isInUse(view: ViewController): boolean {
  const { placement, prompts, questions, inspecting } = view.status;
  const { state } = view.call;
  return (
    placement !== "inline" ||
    inspecting ||
    prompts.length + questions.length > 0 ||
    (state !== "done" && state !== "cancelled") ||
    lastUsed.includes(view)
  );
}

/** Keeps a view live while it is near the viewport or in use. */
export function watchPresence(view: ViewController, place: HTMLElement, signal: AbortSignal): void {
  const root = place.closest("[data-chat-scroller]");
  let waking: ReturnType<typeof setTimeout> | undefined;
  let sleeping: ReturnType<typeof setInterval> | undefined;
  let isFirstLook = true;

  function observe(rootMargin: string, listener: (isWithin: boolean) => void): void {
    const observer = new IntersectionObserver(
      (entries) => listener(entries.at(-1)?.isIntersecting ?? false),
      { root, rootMargin },
    );
    observer.observe(place);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  // A click in a frame reaches this page only as a move of the focus.
  const noticeUse = (): void => {
    if (view.stage.hasFocus) markUsed(view);
  };
  addEventListener("blur", () => setTimeout(noticeUse), { signal });
  place.addEventListener("pointerleave", noticeUse, { signal });

  function sleepIfIdle(): void {
    noticeUse();
    if (isInUse(view)) return;
    clearInterval(sleeping);
    void view.sleep();
  }

  observe(NEAR, (isNear) => {
    clearTimeout(waking);
    if (isNear) waking = setTimeout(() => view.wake(), isFirstLook ? 0 : WAKE_AFTER_MS);
    isFirstLook = false;
  });
  observe(FAR, (isWithin) => {
    clearInterval(sleeping);
    if (!isWithin) sleeping = setInterval(sleepIfIdle, SLEEP_CHECK_MS);
  });

  signal.addEventListener("abort", () => {
    clearTimeout(waking);
    clearInterval(sleeping);
    lastUsed = lastUsed.filter((other) => other !== view);
  });
}
