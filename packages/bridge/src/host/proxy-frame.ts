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
  readonly #removed = new AbortController();
  #port: MessagePort | undefined;

  constructor(url: string, policy: Policy) {
    const { element } = this;
    const { signal } = this.#removed;
    const { promise, resolve } = Promise.withResolvers<boolean>();
    this.ready = promise;
    const { origin } = new URL(url);

    const receive = (event: MessageEvent): void => {
      // Views of one server share an origin, and a frame can be navigated to another.
      if (event.source !== element.contentWindow || event.origin !== origin) {
        if (isWithin(event.source as Window | null, element)) this.onStray?.();
      } else if (event.data?.method === SANDBOX_PROXY_READY_METHOD) {
        if (this.#port) this.onStray?.();
        else resolve(this.#connect(event.ports[0]));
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

  /** A message to a window would wait for the end of the task, and be copied through the browser. */
  post(message: unknown): void {
    this.#port?.postMessage(message);
  }

  remove(): void {
    this.#removed.abort();
    this.#port?.close();
    this.element.remove();
  }

  /** Takes the port that came with the proxy's first word, when no view was in the frame yet. */
  #connect(port: MessagePort | undefined): boolean {
    if (!port) return false;
    this.#port = port;
    // It leads one way. What a view sent back unheard would pile up in this tab's memory.
    port.onmessage = () => this.onStray?.();
    return true;
  }
}

function isWithin(source: Window | null, frame: HTMLIFrameElement): boolean {
  if (!source || source === source.parent) return false;
  return source === frame.contentWindow || isWithin(source.parent, frame);
}
