import { SANDBOX_PROXY_READY_METHOD } from "@modelcontextprotocol/ext-apps/app-bridge";
import { allowAttribute } from "../policy/permissions-policy.ts";
import { FRAME_SANDBOX, type Policy } from "../policy/policy.ts";

/** A frame fires `load` for the browser's error page too, so silence after it means failure. */
const SILENCE_AFTER_LOAD_MS = 1500;
const LOAD_TIMEOUT_MS = 12_000;

/** One proxy page. It listens from before its element is in a document, so it misses nothing. */
export class ProxyFrame {
  readonly element = document.createElement("iframe");
  /** Settles once: whether the proxy said that it is ready. */
  readonly ready: Promise<boolean>;
  onMessage: ((data: unknown) => void) | undefined;
  /** A message from inside the frame that is not the proxy's to send, and is not read. */
  onStray: (() => void) | undefined;
  readonly #origin: string;
  readonly #removed = new AbortController();
  #port: MessagePort | undefined;

  constructor(url: string, policy: Policy) {
    const { element } = this;
    const { signal } = this.#removed;
    const { promise, resolve } = Promise.withResolvers<boolean>();
    this.ready = promise;
    this.#origin = new URL(url).origin;
    let isReady = false;

    const receive = (event: MessageEvent): void => {
      // Views of one server share an origin, and a frame can be navigated to another.
      if (event.source !== element.contentWindow || event.origin !== this.#origin) {
        if (isWithin(event.source as Window | null, element)) this.onStray?.();
      } else if (event.data?.method === SANDBOX_PROXY_READY_METHOD) {
        if (isReady) this.onStray?.();
        else this.#connect(event.ports[0]);
        isReady = true;
        resolve(true);
      } else {
        this.onMessage?.(event.data);
      }
    };
    const giveUpAfter = (ms: number): void => void setTimeout(resolve, ms, false);
    addEventListener("message", receive, { signal });
    element.addEventListener("load", () => giveUpAfter(SILENCE_AFTER_LOAD_MS), { once: true });
    signal.addEventListener("abort", () => resolve(false));
    giveUpAfter(LOAD_TIMEOUT_MS);

    element.setAttribute("sandbox", FRAME_SANDBOX);
    element.allow = allowAttribute(policy);
    element.referrerPolicy = "no-referrer";
    element.src = url;
  }

  post(message: unknown): void {
    // A message to a window waits for the end of the task, and is copied through the browser. But
    // the proxy may come from the browser's cache, or another release's sandbox, and have no port.
    if (this.#port) this.#port.postMessage(message);
    else this.element.contentWindow?.postMessage(message, this.#origin);
  }

  remove(): void {
    this.#removed.abort();
    this.#port?.close();
    this.element.remove();
  }

  /** Takes the port that came with the proxy's first word, when no view was in the frame yet. */
  #connect(port: MessagePort | undefined): void {
    this.#port = port;
    // It leads one way. What a view sent back unheard would pile up in this tab's memory.
    if (port) port.onmessage = () => this.onStray?.();
  }
}

function isWithin(source: Window | null, frame: HTMLIFrameElement): boolean {
  if (!source || source === source.parent) return false;
  return source === frame.contentWindow || isWithin(source.parent, frame);
}
