import type { Permission } from "@casement/bridge/policy";
import type { ToolCall } from "../../servers/tool-call.ts";
import type { ViewFailure } from "../view-app.ts";
import { Display } from "./display.ts";
import { failureOf } from "./failure-of.ts";
import { appKey, knownApp, type LoadedView, openView } from "./known-apps.ts";
import { Mount } from "./mount.ts";
import { Observable } from "./observable.ts";
import { watchPresence } from "./presence.ts";
import { retrySubdomains } from "./proxy-frames.ts";
import { ignoreLoss, socket } from "./socket.ts";
import { Stage } from "./stage.ts";
import { Trace } from "./trace.ts";
import { type ViewScope, viewsOnPage } from "./view-scope.ts";
import { UNSTARTED, type ViewStatus } from "./view-status.ts";

/** One call's view for as long as it has a place on the page, through any number of frames. */
export class ViewController {
  readonly id: string;
  readonly scope: ViewScope;
  readonly stage: Stage;
  readonly display = new Display(this);
  readonly trace = new Trace();
  readonly observable = new Observable<ViewStatus>({
    ...UNSTARTED,
    phase: "asleep",
    placement: "inline",
    sharesOrigin: false,
    prompts: [],
    questions: [],
    inspecting: false,
    overrides: {},
  });
  /** Whether the user has just called this view up, and has not sent it away since. */
  isFresh: boolean;
  readonly #firstSeen: ToolCall;
  #opening: AbortController | undefined;
  #mount: Mount | undefined;
  /** Settles once the last frame has gone, so that the next starts from the state that it saved. */
  #gone: Promise<void> | undefined;
  #toldFailure: ViewFailure["cause"] | "earlier" | null = null;

  constructor(scope: ViewScope, call: ToolCall) {
    this.id = call.id;
    this.scope = scope;
    this.#firstSeen = call;
    this.isFresh = scope.isFresh(call);
    this.stage = new Stage(call.id, appKey(call), scope.heights);
  }

  get call(): ToolCall {
    return this.scope.calls.get(this.id) ?? this.#firstSeen;
  }

  get title(): string {
    const { title, annotations, name } = this.call.tool;
    return title || annotations?.title || name;
  }

  get status(): ViewStatus {
    return this.observable.get();
  }

  /** Whether what the view asks for is likely to be what the user wants. */
  get isAttended(): boolean {
    return this.isFresh || this.stage.hasFocus;
  }

  update(change: Partial<ViewStatus>): void {
    this.observable.set({ ...this.status, ...change });
  }

  readonly attach = (element: HTMLDivElement): (() => void) => {
    const detached = new AbortController();
    viewsOnPage.add(this);
    this.stage.element = element;
    this.stage.restoreHeight();
    watchPresence(this, element.closest("[data-view-place]") ?? element, detached.signal);
    if (this.isFresh) this.wake();
    return () => {
      detached.abort();
      viewsOnPage.delete(this);
      this.display.place("inline");
      void this.#stop("asleep", "The view left the page.", { unseen: true });
      this.stage.element = undefined;
    };
  };

  sendContext(): void {
    this.#mount?.sendContext();
  }

  wake(): void {
    if (this.status.phase === "asleep") void this.#open({ anew: false });
  }

  async sleep(): Promise<void> {
    if (this.status.phase === "asleep" || this.status.phase === "closed") return;
    this.isFresh = false;
    await this.#stop("asleep", "The view is far from the viewport.");
  }

  async close(reason: string): Promise<void> {
    await this.#stop("closed", reason);
    if (this.status.phase === "closed") this.display.place("inline");
  }

  reopen(): void {
    this.isFresh = true;
    void this.#open({ anew: false });
  }

  /** Reads the HTML anew, and replays the input and the result without calling the tool. */
  reload(): void {
    if (this.status.failure) retrySubdomains();
    void this.#stop("loading", "The view is being reloaded.", { unseen: true });
    void this.#open({ anew: true });
  }

  /** A consent covers a server, so each of its live views that it bears on is reloaded. */
  async setConsent(permissions: Permission[], granted: boolean): Promise<void> {
    await socket().call("view.consent", { viewId: this.id, permissions, granted });
    for (const view of viewsOnPage) {
      const { app, phase } = view.status;
      const wants = (name: Permission): boolean =>
        Boolean(app?.policy.permissions[name] || app?.awaitingConsent.includes(name));
      if (view.call.server === this.call.server && phase === "shown" && permissions.some(wants)) {
        view.reload();
      }
    }
  }

  /** Ends the frame without a teardown: there is no view in it, or one that cannot be reasoned with. */
  fail(failure: ViewFailure): void {
    this.#opening?.abort();
    this.#mount?.remove();
    this.#mount = undefined;
    this.update({ phase: "closed" });
    this.display.place("inline");
    this.setFailure(failure);
  }

  /** Shows the failure, or its end, and has the model told. */
  setFailure(failure: ViewFailure | undefined): void {
    if (failure !== this.status.failure) this.update({ failure });
    const cause = failure?.cause ?? null;
    if (cause === this.#toldFailure) return;
    this.#toldFailure = cause;
    socket().call("view.saveFailure", { viewId: this.id, cause }).catch(ignoreLoss);
  }

  markShown(): void {
    this.scope.markShown(this.id);
    if (!this.status.failure) this.setFailure(undefined);
  }

  async #open({ anew }: { anew: boolean }): Promise<void> {
    this.#opening?.abort();
    this.#opening = new AbortController();
    const { signal } = this.#opening;
    const key = appKey(this.call);
    const isFirst = this.isFresh && !this.status.app;
    this.update({ ...UNSTARTED, phase: "loading" });
    this.trace.restart();

    const show = (loaded: LoadedView): void => {
      if (!signal.aborted) this.#show(loaded);
    };
    try {
      if (this.#gone) await this.#gone;
      const app = isFirst && !anew && knownApp(key);
      if (app) show({ app, state: null, hasFailure: false });
      const [loaded] = await Promise.all([
        openView({ viewId: this.id, key, anew, signal, onCached: show }),
        this.scope.calls.loadResult(this.id),
      ]);
      signal.throwIfAborted();
      if (loaded.hasFailure) this.#toldFailure ??= "earlier";
      show(loaded);
      this.#mount?.confirm();
    } catch (error) {
      if (!signal.aborted) this.fail(failureOf(error));
    }
  }

  #show(loaded: LoadedView): void {
    const { app } = loaded;
    const { element } = this.stage;
    if (!element) return;
    if (this.#mount?.shows(loaded)) {
      this.update({ app });
      return;
    }
    // It was never confirmed, so it has heard nothing of the call and has done nothing.
    this.#mount?.remove();
    this.#mount = undefined;
    this.update({ ...UNSTARTED, app, displayModes: app.displayModes });

    const canBeInline = this.display.allows("inline");
    const first = app.preferredDisplayMode ?? (canBeInline ? "inline" : app.displayModes?.[0]);
    if (this.status.placement === "inline") {
      if (this.isFresh && first) this.display.place(first);
      else if (!canBeInline && first) {
        void this.close("The view cannot be shown inline.");
        return;
      }
    }
    this.stage.reset();
    this.#mount = new Mount(this, loaded, element);
  }

  #stop(phase: ViewStatus["phase"], reason: string, options?: { unseen: boolean }): Promise<void> {
    this.#opening?.abort();
    const leaving = this.#mount?.teardown(reason, options);
    this.#mount = undefined;
    this.update({ phase });
    this.#gone = leaving ?? this.#gone;
    return this.#gone ?? Promise.resolve();
  }
}
