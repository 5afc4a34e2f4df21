/** This near the end, scrolling down counts as having reached it. */
const NEAR_END_PX = 48;
const TOP_MARGIN_PX = 12;

/** Whatever keeps its place on screen while things above it change size. */
const ANCHORS = "article[data-role] > *, [data-parked]";

/**
 * Either follows the end of the transcript, or holds still what the user is looking at. Browsers'
 * own scroll anchoring does not do the second at the very top, where earlier messages arrive.
 */
export class ScrollKeeper {
  readonly #scroller: HTMLElement;
  readonly #content: HTMLElement;
  readonly #onAwayChange: (away: boolean) => void;
  #following = true;
  #scrollTop = 0;
  #anchor: { element: Element; offset: number } | undefined;

  constructor(scroller: HTMLElement, content: HTMLElement, onAwayChange: (away: boolean) => void) {
    this.#scroller = scroller;
    this.#content = content;
    this.#onAwayChange = onAwayChange;
  }

  start(): () => void {
    const controller = new AbortController();
    const options = { signal: controller.signal, passive: true };
    const resizes = new ResizeObserver(() => this.#settle());
    resizes.observe(this.#scroller);
    resizes.observe(this.#content);
    this.#scroller.addEventListener("scroll", () => this.#scrolled(), options);
    this.#content.addEventListener("click", (event) => this.#used(event.target), options);
    // A click in a view reaches this page only as a loss of focus.
    window.addEventListener("blur", () => this.#used(document.activeElement), options);
    return () => {
      controller.abort();
      resizes.disconnect();
    };
  }

  follow(): void {
    this.#following = true;
    this.#settle();
  }

  get #distanceToEnd(): number {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    return scrollHeight - scrollTop - clientHeight;
  }

  /** An app that the user opened has no text to follow, and a tall one is shown from its top. */
  get #openedApp(): Element | undefined {
    const last = this.#content.lastElementChild?.lastElementChild;
    return last?.hasAttribute("data-opened") ? last : undefined;
  }

  /** What the user has just unfolded or clicked in must not slide away as it grows. */
  #used(target: EventTarget | null): void {
    if (!(target instanceof Element) || !this.#content.contains(target)) return;
    if (!target.closest("summary, iframe")) return;
    this.#following = false;
    this.#settle();
  }

  #scrolled(): void {
    const moved = this.#scroller.scrollTop - this.#scrollTop;
    if (moved === 0) return;
    // Content that shrinks pulls the position up too, but leaves it at the very end.
    if (moved < 0 && this.#distanceToEnd > 1) this.#following = false;
    if (moved > 0 && this.#distanceToEnd < NEAR_END_PX) this.#following = true;
    if (this.#openedApp && this.#distanceToEnd > 1) this.#following = false;
    this.#settle();
  }

  #settle(): void {
    const scroller = this.#scroller;
    if (this.#following) {
      const app = this.#openedApp;
      scroller.scrollTop = app ? this.#offsetOf(app) - TOP_MARGIN_PX : scroller.scrollHeight;
    } else if (this.#anchor?.element.isConnected) {
      const shift = this.#offsetOf(this.#anchor.element) - this.#anchor.offset;
      if (Math.abs(shift) > 0.5) scroller.scrollTop += shift;
    }
    this.#scrollTop = scroller.scrollTop;
    this.#anchor = this.#following ? undefined : this.#firstVisible();
    this.#onAwayChange(this.#distanceToEnd > NEAR_END_PX);
  }

  #firstVisible(): { element: Element; offset: number } | undefined {
    const { top } = this.#scroller.getBoundingClientRect();
    const element = Array.from(this.#content.querySelectorAll(ANCHORS)).find(
      (candidate) => candidate.getBoundingClientRect().bottom > top,
    );
    return element && { element, offset: this.#offsetOf(element) };
  }

  #offsetOf(element: Element): number {
    return element.getBoundingClientRect().top - this.#content.getBoundingClientRect().top;
  }
}
