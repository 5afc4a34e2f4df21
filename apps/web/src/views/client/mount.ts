import { HostedView, type ProxyFrame, type ToolRun, type ViewEvent } from "@casement/bridge/host";
import { cspFieldFor } from "@casement/bridge/policy";
import type { McpUiHostContext } from "@modelcontextprotocol/ext-apps";
import type { ToolCall } from "../../servers/tool-call.ts";
import { markStarted } from "./head-start.ts";
import { HOST_INFO, hostCapabilities, hostContext, watchHostContext } from "./host-context.ts";
import type { LoadedView } from "./known-apps.ts";
import { offerTools } from "./offer-tools.ts";
import { markUsed } from "./presence.ts";
import { moveToWings, placeProxy, warmProxy } from "./proxy-frames.ts";
import { serveRequests } from "./serve-requests.ts";
import { ignoreLoss, socket } from "./socket.ts";
import { describeError, StartWatch } from "./start-watch.ts";
import type { ViewController } from "./view-controller.ts";
import { viewFonts } from "./view-fonts.ts";

const MAX_BLOCKED = 5;
/** The next proxy is started once this view no longer competes with it. */
const REWARM_AFTER_MS = 700;

function runOf({ state, input, result, cancellation }: ToolCall): ToolRun {
  // A call that was stopped or refused may have only half of its arguments.
  const inputIsWhole = state === "running" || state === "done" || cancellation?.cause === "failed";
  return { input, inputIsWhole, result, cancelledBecause: cancellation?.message };
}

/** One frame of a view, with one version of its app in it. */
export class Mount {
  readonly #view: ViewController;
  readonly #loaded: LoadedView;
  readonly #stage: HTMLElement;
  readonly #removed = new AbortController();
  readonly #startWatch: StartWatch;
  #frame: ProxyFrame | undefined;
  #hosted: HostedView | undefined;
  #listTools: (() => void) | undefined;
  #fonts: string | undefined;
  #isConfirmed = false;
  #isLeaving = false;

  constructor(view: ViewController, loaded: LoadedView, stage: HTMLElement) {
    this.#view = view;
    this.#loaded = loaded;
    this.#stage = stage;
    this.#startWatch = new StartWatch((detail) => {
      if (!this.#isLeaving) view.setFailure(detail ? { cause: "script", detail } : undefined);
    }, this.#removed.signal);
    void this.#start();
  }

  shows({ app, state }: LoadedView): boolean {
    const own = this.#loaded;
    const isSameApp = app.hash === own.app.hash && app.proxyUrl === own.app.proxyUrl;
    return isSameApp && JSON.stringify(state) === JSON.stringify(own.state);
  }

  confirm(): void {
    this.#isConfirmed = true;
    if (this.#hosted) this.#release(this.#hosted);
  }

  readonly sendContext = (): void => {
    // A hidden box has no width, and a view that was told so would lay itself out for none.
    if (!this.#hosted || this.#stage.clientWidth === 0) return;
    this.#hosted.setContext(this.#context());
  };

  /** `unseen` takes the frame off the page at once, and lets it finish elsewhere if it can. */
  async teardown(reason: string, { unseen = false } = {}): Promise<void> {
    this.#isLeaving = true;
    if (unseen && this.#frame && !moveToWings(this.#frame)) this.#frame.element.hidden = true;
    await this.#hosted?.teardown(reason);
    this.remove();
  }

  remove(): void {
    this.#hosted?.close();
    this.#removed.abort();
  }

  #context(): McpUiHostContext {
    return hostContext(this.#view.call, this.#view.status, this.#stage, this.#fonts);
  }

  async #start(): Promise<void> {
    const view = this.#view;
    const { app, state } = this.#loaded;
    const { signal } = this.#removed;
    const [proxy, fonts] = await Promise.all([
      placeProxy(app, { parent: this.#stage, title: view.title, signal }),
      // The strict policy allows no font in a data URL.
      app.policy.strict ? undefined : viewFonts(),
    ]);
    this.#fonts = fonts;
    if (this.#isLeaving || signal.aborted) return;
    if (!proxy) return view.fail({ cause: "sandbox", detail: new URL(app.proxyUrl).origin });

    const hosted = new HostedView({
      frame: proxy.frame,
      html: app.html,
      hostInfo: HOST_INFO,
      capabilities: hostCapabilities(app),
      firstContext: () => ({ ...this.#context(), viewState: state }),
      host: {
        ...serveRequests(view),
        onEvent: (event) => this.#receive(event, hosted),
        onTraffic: (from, message) => view.trace.addMessage(from, message),
      },
    });
    this.#frame = proxy.frame;
    this.#hosted = hosted;

    const feed = (): void => hosted.setRun(runOf(view.call));
    feed();
    signal.addEventListener("abort", view.scope.calls.subscribe(view.id, feed));
    watchHostContext(this.#stage, this.sendContext, signal);
    view.update({ phase: "shown", sharesOrigin: proxy.isShared });
    if (this.#isConfirmed) this.#release(hosted);
  }

  #release(hosted: HostedView): void {
    const view = this.#view;
    hosted.confirm();
    view.markShown();
    if (view.status.initialized) markStarted(view.id);
    const forward = hosted.sendListChanged.bind(hosted);
    const stop = socket().subscribe("view.watchLists", { viewId: view.id }, forward, ignoreLoss);
    this.#removed.signal.addEventListener("abort", stop);
    setTimeout(warmProxy, REWARM_AFTER_MS, this.#loaded.app);
  }

  #receive(event: ViewEvent, hosted: HostedView): void {
    const view = this.#view;
    const { trace, status } = view;
    if (event.kind === "log")
      trace.addLine({ source: "log", level: event.level, data: event.data });
    if (event.kind === "console") {
      trace.addLine({ source: "console", level: event.level, data: event.text });
    }
    if (this.#isLeaving) return;
    this.#startWatch.observe(event);

    switch (event.kind) {
      case "initialized": {
        const { availableDisplayModes, tools } = event.capabilities;
        const displayModes = this.#loaded.app.displayModes ?? availableDisplayModes;
        view.update({ initialized: true, displayModes });
        if (this.#isConfirmed) markStarted(view.id);
        if (tools) this.#offerTools(hosted);
        break;
      }
      case "tools-changed":
        this.#listTools?.();
        break;
      case "resized":
        if (status.placement === "inline") view.stage.follow(event.height);
        break;
      case "error":
        trace.addLine({ source: "error", level: "error", data: describeError(event) });
        if (status.errorCount < 99) view.update({ errorCount: status.errorCount + 1 });
        break;
      case "violation":
        this.#noteBlocked(event);
        break;
      case "escape":
        if (status.placement === "fullscreen") view.display.dismiss();
        break;
      case "teardown-requested":
        void view.close("The view asked to be closed.");
        break;
      case "flooded":
        view.fail({ cause: "flood", detail: "" });
        break;
    }
  }

  #offerTools(hosted: HostedView): void {
    const view = this.#view;
    this.#listTools ??= offerTools({
      viewId: view.id,
      hosted,
      signal: this.#removed.signal,
      onError: ({ message }) =>
        view.trace.addLine({ source: "error", level: "error", data: `tools/list: ${message}` }),
    });
    this.#listTools();
    // The model may be about to call them, wherever the conversation scrolls meanwhile.
    if (view.isFresh) markUsed(view);
  }

  #noteBlocked({ directive, blockedUri }: ViewEvent & { kind: "violation" }): void {
    const view = this.#view;
    view.trace.addLine({ source: "violation", level: "warn", data: `${directive}: ${blockedUri}` });
    const url = URL.parse(blockedUri);
    // Libraries try `eval` to learn whether they may. Where it matters, an error follows.
    if (!url?.host) return;
    const entry = { address: url.origin, directive, field: cspFieldFor(directive) };
    const { blocked } = view.status;
    const isKnown = blocked.some(
      ({ address, field }) => address === entry.address && field === entry.field,
    );
    if (!isKnown && blocked.length < MAX_BLOCKED) view.update({ blocked: [...blocked, entry] });
  }
}
