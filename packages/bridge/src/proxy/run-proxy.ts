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
  const IDLE_MS = 200;
  // The parser ignores a second doctype, and merges the view's own html and head into these.
  // The closing tag is split because this text stands in a script itself.
  const opening = `<!doctype html><script>${settings.prelude}<${"/"}script>`;
  let view: View | undefined;
  let spare: ViewFrame | undefined;
  let frame: HTMLIFrameElement | undefined;
  let viewOrigin = "null";
  let reporting = false;

  const toHost = (message: unknown): void => parent.postMessage(message, settings.hostOrigin);
  const notify = (method: string, params: object, ports?: MessagePort[]): void =>
    parent.postMessage({ jsonrpc: "2.0", method, params }, settings.hostOrigin, ports);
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
    load(opening, next.html, () => mount(next));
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

    view = { html: html.replace(/^\uFEFF/, ""), sandboxFlags };
    mount(view);
  }

  /** A new process is slow to parse, run the prelude and set text, so a waiting one does it once. */
  function rehearse(): void {
    const { element, load } = createFrame(settings.sandboxFlags, "");
    const words = "Fonts and line breaks, 1 of 2.";
    load(opening, `<html lang="en"><p>${words}<p style="font-family:system-ui">${words}`, () => {});
    element.contentDocument?.body.getBoundingClientRect();
    element.remove();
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

  function fromHost(message: HostMessage): void {
    if (message.method === `${RESERVED}resource-ready`) receiveView(message.params ?? {});
    else if (!isReserved(message)) toView(message);
  }

  addEventListener("message", ({ source, origin: sender, data }) => {
    if (typeof data !== "object" || data === null) return;
    if (source === parent && sender === settings.hostOrigin) fromHost(data);
    else if (source === frame?.contentWindow && sender === viewOrigin) {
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

  // Casement writes to the port, which is quicker. Other hosts ignore it, and write to the window.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => fromHost(data);
  notify(`${RESERVED}proxy-ready`, {}, [port2]);
  // Making the frame is most of the cost of mounting a small view, so it is done while waiting.
  if (settings.sandboxFlags.includes("allow-same-origin")) {
    spare = createFrame(settings.sandboxFlags, settings.allow);
    setTimeout(() => view || rehearse(), IDLE_MS);
  }
}
