import { HeightFollower } from "@casement/bridge/host";
import { ignoreLoss, socket } from "./socket.ts";
import { DEFAULT_HEIGHT } from "./view-scope.ts";

const SAVE_AFTER_MS = 400;

/** The last height of each app in this tab: the best guess for its next view. */
const usualHeights = new Map<string, number>();

/** The box that holds a view's frame. Its height is written to the page directly, past React. */
export class Stage {
  element: HTMLElement | undefined;
  readonly #viewId: string;
  readonly #appKey: string;
  readonly #heights: Map<string, number>;
  #follower: HeightFollower | undefined;
  #saving: ReturnType<typeof setTimeout> | undefined;

  constructor(viewId: string, appKey: string, heights: Map<string, number>) {
    this.#viewId = viewId;
    this.#appKey = appKey;
    this.#heights = heights;
  }

  get #height(): number {
    return this.#heights.get(this.#viewId) ?? usualHeights.get(this.#appKey) ?? DEFAULT_HEIGHT;
  }

  get hasFocus(): boolean {
    return this.element?.contains(document.activeElement) ?? false;
  }

  restoreHeight(): void {
    // On the outermost box, which keeps the view's place while the view is elsewhere.
    const place = this.element?.closest<HTMLElement>("[data-view-place]");
    place?.style.setProperty("--view-height", `${this.#height}px`);
  }

  /** For a new document, whose way of sizing itself is yet to be learnt. */
  reset(): void {
    this.#follower = undefined;
  }

  follow(reported: number): void {
    this.#follower ??= new HeightFollower(this.#height);
    const height = this.#follower.follow(reported);
    if (height === this.#heights.get(this.#viewId)) return;
    this.#heights.set(this.#viewId, height);
    usualHeights.set(this.#appKey, height);
    this.restoreHeight();

    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => {
      socket().call("view.saveHeight", { viewId: this.#viewId, height }).catch(ignoreLoss);
    }, SAVE_AFTER_MS);
  }
}
