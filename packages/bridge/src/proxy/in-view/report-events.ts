import type { ViewContext } from "./prepare-view.ts";

/** Tells the proxy what only the view's own document can see. */
export function reportEvents({ signal, addedLines }: ViewContext): void {
  function describe(value: unknown): string {
    if (typeof value === "string") return value;
    if (value instanceof Error) return `${value.name}: ${value.message}`;
    // Views log whole results, and no more than their start is reported.
    let room = 200;
    const start = (_: string, part: unknown): unknown => {
      if (--room < 0) return undefined;
      if (typeof part === "string" || Array.isArray(part)) return part.slice(0, 200);
      return ArrayBuffer.isView(part) ? `(${part.byteLength} bytes)` : part;
    };
    try {
      return JSON.stringify(value, start) ?? String(value);
    } catch {
      return Object.prototype.toString.call(value);
    }
  }

  addEventListener("load", () => signal({ kind: "loaded" }));

  addEventListener("error", ({ message, filename, lineno }) => {
    if (filename.startsWith("about:srcdoc")) {
      signal({ kind: "error", message, line: lineno - addedLines });
    } else if (filename && !filename.startsWith(origin)) {
      signal({ kind: "error", message, source: filename, line: lineno });
    } else {
      // Browsers miscount the lines of a written document.
      signal({ kind: "error", message });
    }
  });

  addEventListener("unhandledrejection", ({ reason }) => {
    signal({ kind: "error", message: `Uncaught (in promise) ${describe(reason)}` });
  });

  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
    signal({ kind: "violation", directive: effectiveDirective, blockedUri: blockedURI });
  });

  // The view's own handlers run later, so whether one of them took the key is known only then.
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      if (document.querySelector("dialog:modal, [popover]:popover-open")) return;
      setTimeout(() => event.defaultPrevented || signal({ kind: "escape" }));
    },
    true,
  );

  for (const level of ["debug", "log", "info", "warn", "error"] as const) {
    const write = console[level];
    console[level] = (...values: unknown[]): void => {
      write(...values);
      signal({ kind: "console", level, text: values.map(describe).join(" ") });
    };
  }
}
