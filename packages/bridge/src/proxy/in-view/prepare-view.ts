import type { SandboxReport } from "../../policy/sandbox-report.ts";

/** From the view's document to its proxy. */
export type Signal = SandboxReport | { kind: "color-scheme"; value: string };

export interface ViewContext {
  signal(signal: Signal): void;
  /** How many lines the prelude adds before the view's first. */
  addedLines: number;
}

/**
 * Runs in the view's document before its own scripts. The steps make apps work and explain their
 * faults. The view can undo any of them, so no guard lives here.
 */
export function prepareView(steps: ((view: ViewContext) => void)[], maxText: number): void {
  const proxy = parent;
  const script = document.currentScript;
  const addedLines = (script?.textContent ?? "").split("\n").length - 1;
  script?.remove();

  const signal = (fields: Signal): void => {
    const cut = Object.entries(fields).map(([name, value]) => [
      name,
      typeof value === "string" ? value.slice(0, maxText) : value,
    ]);
    proxy.postMessage({ casementSignal: Object.fromEntries(cut) }, "*");
  };
  for (const step of steps) step({ signal, addedLines });
}
