import type { McpUiDisplayMode } from "@modelcontextprotocol/ext-apps";
import type { ViewController } from "./view-controller.ts";
import { viewsOnPage } from "./view-scope.ts";
import type { Placement } from "./view-status.ts";

/** Tailwind's `lg`. In a narrower window the dock would leave no room for the chat. */
const DOCKABLE = "(min-width: 64rem)";
const DOCK_WIDTH = "min(42vw, 52rem)";

/** Where one view is shown. Only styles change, since a frame that moved would reload. */
export class Display {
  readonly #view: ViewController;
  #leave: AbortController | undefined;

  constructor(view: ViewController) {
    this.#view = view;
  }

  /** A view that declares no modes may ask for any, but the user is offered none. */
  allows(mode: McpUiDisplayMode): boolean {
    return this.#view.status.displayModes?.includes(mode) ?? true;
  }

  /** The view's own wish. Returns the mode that it is in afterwards. */
  request(mode: McpUiDisplayMode): McpUiDisplayMode {
    // Neither an old view, nor one that the user has just sent back, may take the screen.
    const mayChange = this.allows(mode) && (mode === "inline" || this.#view.isAttended);
    if (mayChange && mode !== this.#mode) this.place(mode);
    return this.#mode;
  }

  /** The user's wish. */
  choose(placement: Placement): void {
    if (placement === "inline") this.dismiss();
    else this.place(placement);
  }

  /** Back into the conversation, where a view that cannot be inline is closed. */
  dismiss(): void {
    const view = this.#view;
    view.isFresh = false;
    if (view.stage.hasFocus) view.stage.element?.closest("section")?.focus({ preventScroll: true });
    if (this.allows("inline")) this.place("inline");
    else void view.close("The user closed the view.");
  }

  place(placement: Placement): void {
    if (placement === this.#view.status.placement) return;
    this.#leave?.abort();
    this.#view.update({ placement });
    if (placement === "inline") return;

    for (const other of viewsOnPage) {
      if (other !== this.#view && other.status.placement === placement) other.display.dismiss();
    }
    this.#leave = new AbortController();
    const { signal } = this.#leave;
    if (placement === "fullscreen") this.#leaveOnEscape(signal);
    if (placement === "dock") this.#makeRoom(signal);
  }

  get #mode(): McpUiDisplayMode {
    const { placement } = this.#view.status;
    return placement === "dock" ? "inline" : placement;
  }

  #leaveOnEscape(signal: AbortSignal): void {
    const onKey = ({ key, isComposing, target }: KeyboardEvent): void => {
      const isInPopup = target instanceof Element && target.closest("[role=dialog], [role=menu]");
      if (key === "Escape" && !isComposing && !isInPopup) this.dismiss();
    };
    addEventListener("keydown", onKey, { signal });
  }

  #makeRoom(signal: AbortSignal): void {
    const { style } = document.documentElement;
    style.setProperty("--dock-width", DOCK_WIDTH);
    signal.addEventListener("abort", () => style.removeProperty("--dock-width"));
    matchMedia(DOCKABLE).addEventListener("change", () => this.dismiss(), { signal });
  }
}
