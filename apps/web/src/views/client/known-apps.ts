import type { OpenedView, ViewApp } from "../view-app.ts";
import { socket } from "./socket.ts";

const MAX_HELD_CHARACTERS = 32 * 1024 * 1024;

export type LoadedApp = ViewApp & { html: string };
export type LoadedView = OpenedView & { app: LoadedApp };

/** Least recently used first. */
const known = new Map<string, LoadedApp>();
/** Settles when the view that first asked for an app has its HTML, or never will. */
const arriving = new Map<string, Promise<void>>();

export const appKey = (app: { server: string; resourceUri: string | null }): string =>
  JSON.stringify([app.server, app.resourceUri]);

/** The app as this tab last saw it, which may be out of date. */
export const knownApp = (key: string): LoadedApp | undefined => known.get(key);

export function rememberApp(key: string, app: LoadedApp): void {
  known.delete(key);
  known.set(key, app);
  let held = known.values().reduce((sum, { html }) => sum + html.length, 0);
  for (const [oldest, { html }] of known) {
    if (held <= MAX_HELD_CHARACTERS) break;
    known.delete(oldest);
    held -= html.length;
  }
}

interface OpenOptions {
  viewId: string;
  key: string;
  /** Read the HTML now, although this tab has seen a read since the call. */
  anew: boolean;
  signal: AbortSignal;
  /** Gets the server's last copy, before the read that confirms it. */
  onCached: (view: LoadedView) => void;
}

/** Resolves with a view's current app. HTML that this tab holds does not cross the socket again. */
export async function openView(options: OpenOptions): Promise<LoadedView> {
  const { viewId, key, anew, signal, onCached } = options;
  while (arriving.has(key)) await arriving.get(key);

  let held = known.get(key);
  const arrival = Promise.withResolvers<void>();
  if (!held) arriving.set(key, arrival.promise);
  function stopWaiting(): void {
    if (arriving.get(key) === arrival.promise) arriving.delete(key);
    arrival.resolve();
  }
  function load(view: OpenedView): LoadedView {
    held = { ...view.app, html: view.app.html ?? held?.html ?? "" };
    rememberApp(key, held);
    stopWaiting();
    return { ...view, app: held };
  }

  // An age rather than a time, since the two clocks may differ.
  const params = { viewId, heldHash: held?.hash, maxAgeMs: anew ? 0 : performance.now() };
  const onEvent = (view: OpenedView): void => onCached(load(view));
  return socket()
    .call("view.open", params, { signal, onEvent, repeatable: true })
    .then(load)
    .finally(stopWaiting);
}
