import { ProxyFrame } from "@casement/bridge/host";
import type { ViewApp } from "../view-app.ts";

const MAX_WARM = 3;

/** Empty proxies by address, oldest first. None has seen any of a view's code. */
const warm = new Map<string, ProxyFrame>();
let wings: HTMLElement | undefined;
/** Set once the shared origin has answered where a subdomain did not. */
let subdomainsFail = false;

/** Any other way of moving a frame reloads it. */
const canMove = (): boolean => "moveBefore" in Element.prototype;

/** Where frames wait unseen, before their view's entrance and after its exit. */
function theWings(): HTMLElement {
  if (!wings?.isConnected) {
    wings = document.body.appendChild(document.createElement("div"));
    wings.inert = true;
    wings.className =
      "invisible fixed top-0 h-90 w-188 max-w-full overflow-clip *:absolute *:size-full";
  }
  return wings;
}

const addressOf = (app: ViewApp): string => (subdomainsFail ? app.sharedProxyUrl : app.proxyUrl);

export function warmProxy(app: ViewApp): void {
  const url = addressOf(app);
  if (!canMove() || warm.has(url)) return;
  const frame = new ProxyFrame(url, app.policy);
  const discard = (address: string): void => {
    warm.get(address)?.remove();
    warm.delete(address);
  };
  warm.set(url, frame);
  frame.element.title = "Sandbox";
  theWings().append(frame.element);
  void frame.ready.then((ready) => ready || warm.get(url) !== frame || discard(url));
  for (const oldest of [...warm.keys()].slice(0, -MAX_WARM)) discard(oldest);
}

/** Lets a frame outlive its place on the page, where the browser can. */
export function moveToWings({ element }: ProxyFrame): boolean {
  if (!canMove() || !element.isConnected) return false;
  theWings().moveBefore(element, null);
  return true;
}

export function retrySubdomains(): void {
  subdomainsFail = false;
}

interface Placing {
  parent: HTMLElement;
  title: string;
  signal: AbortSignal;
}

/** Puts a ready proxy into `parent`, until `signal` aborts. Resolves with none if none answers. */
export async function placeProxy(
  app: ViewApp,
  { parent, title, signal }: Placing,
): Promise<{ frame: ProxyFrame; isShared: boolean } | undefined> {
  for (const url of new Set([addressOf(app), app.sharedProxyUrl])) {
    if (signal.aborted) return;
    const waiting = warm.get(url);
    const frame = waiting ?? new ProxyFrame(url, app.policy);
    warm.delete(url);
    frame.element.title = title;
    if (waiting) parent.moveBefore(frame.element, null);
    else parent.append(frame.element);
    signal.addEventListener("abort", () => frame.remove());

    if (await frame.ready) {
      subdomainsFail ||= url !== app.proxyUrl;
      return { frame, isShared: url === app.sharedProxyUrl };
    }
    frame.remove();
  }
}
