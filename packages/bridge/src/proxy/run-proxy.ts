import type { SandboxReport } from "../policy/sandbox-report.ts";
import type { createPacer } from "./create-pacer.ts";
import type { createViewFrame, ViewFrame } from "./create-view-frame.ts";
import type { Signal } from "./in-view/prepare-view.ts";

export interface ProxySettings {
  hostOrigin: string;
  /** The most that the view's frame may have. The host can only take flags away. */
  sandboxFlags: string[];
  allow: string;
  reportMethod: string;
  /** The script that runs in the view before its own. */
  prelude: string;
}

interface View {
  html: string;
  sandboxFlags: string[];
}

interface HostMessage {
  method?: string;
  params?: { theme?: string };
  result?: { hostContext?: { theme?: string } };
}

/** The proxy page's script: waits for one view, then carries messages between it and the host. */
export function runProxy(
  settings: ProxySettings,
  createFrame: typeof createViewFrame,
  pacer: typeof createPacer,
): void {
  const RESERVED = "ui/notifications/sandbox-";
  let view: View | undefined;
  let spare: ViewFrame | undefined;
  let frame: HTMLIFrameElement | undefined;
  let viewOrigin = "null";
  let reporting = false;

  const toHost = (message: unknown): void => parent.postMessage(message, settings.hostOrigin);
  const notify = (method: string, params: object): void =>
    toHost({ jsonrpc: "2.0", method, params });
  const isReserved = ({ method }: { method?: unknown }): boolean =>
    typeof method === "string" && method.startsWith(RESERVED);

  const forward = pacer({ burst: 100, periodMs: 10, backlog: 5000 }, toHost);
  const report = pacer({ burst: 25, periodMs: 100, backlog: 500 }, (params: SandboxReport) => {
    if (reporting) notify(settings.reportMethod, params);
  });
  // A view that reloads in a loop must not keep the browser busy.
  const mount = pacer({ burst: 2, periodMs: 1000, backlog: 1 }, (next: View) => {
    frame?.remove();
    const { element, load } = spare ?? createFrame(next.sandboxFlags, settings.allow);
    spare = undefined;
    frame = element;
    load(next.html, () => mount(next));
  });

  function receiveView(params: Record<string, unknown>): void {
    const { html, csp, sandbox } = params;
    if (view || typeof html !== "string") return;
    reporting = params.report === true;

    // The AI SDK sends its policy as text. It joins the header, so it can only narrow that.
    if (typeof csp === "string") {
      const policy = { httpEquiv: "Content-Security-Policy", content: csp };
      document.head.append(Object.assign(document.createElement("meta"), policy));
    }
    const asked = typeof sandbox === "string" ? sandbox.split(/\s+/) : settings.sandboxFlags;
    const sandboxFlags = settings.sandboxFlags.filter((flag) => asked.includes(flag));
    if (sandboxFlags.includes("allow-same-origin")) viewOrigin = origin;
    if (typeof csp === "string" || sandboxFlags.length < settings.sandboxFlags.length) {
      // It was made under the wider rules.
      spare?.element.remove();
      spare = undefined;
    }

    // The parser ignores a second doctype, and merges the view's own html and head into these.
    // The closing tag is split because this text stands in a script itself.
    const start = `<!doctype html><script>${settings.prelude}<${"/"}script>`;
    view = { html: start + html.replace(/^\uFEFF/, ""), sandboxFlags };
    mount(view);
  }

  function toView(message: HostMessage): void {
    // The page must have the host's colour scheme, or the browser paints a backdrop behind it.
    const context = message.result?.hostContext;
    const changed = message.method === "ui/notifications/host-context-changed";
    const theme = context ? (context.theme ?? "normal") : changed && message.params?.theme;
    if (theme) document.documentElement.style.colorScheme = theme;
    frame?.contentWindow?.postMessage(message, viewOrigin === "null" ? "*" : viewOrigin);
  }

  function receiveSignal(signal: Signal): void {
    if (signal.kind === "color-scheme") frame?.style.setProperty("color-scheme", signal.value);
    else report(signal);
  }

  addEventListener("message", ({ source, origin: sender, data }) => {
    if (typeof data !== "object" || data === null) return;
    if (source === parent && sender === settings.hostOrigin) {
      if (data.method === `${RESERVED}resource-ready`) receiveView(data.params ?? {});
      else if (!isReserved(data)) toView(data);
    } else if (source === frame?.contentWindow && sender === viewOrigin) {
      if (data.casementSignal) receiveSignal(data.casementSignal);
      else if (!isReserved(data)) forward(data);
    }
  });

  // The proxy's policy is what stops the view's frame from navigating, so it is told here.
  // A frame that aims at this page's own address is a written document trying to reload.
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
    if (view && blockedURI.startsWith(origin)) mount(view);
    else report({ kind: "violation", directive: effectiveDirective, blockedUri: blockedURI });
  });

  notify(`${RESERVED}proxy-ready`, {});
  // Making the frame is most of the cost of mounting a small view, so it is done while waiting.
  if (settings.sandboxFlags.includes("allow-same-origin")) {
    spare = createFrame(settings.sandboxFlags, settings.allow);
  }
}
