export interface ViewFrame {
  element: HTMLIFrameElement;
  /** Works once. `onReload` is called when the document has emptied its frame by reloading. */
  load(opening: string, html: string, onReload: () => void): void;
}

/** Adds an empty frame for a view to the proxy page. */
export function createViewFrame(sandboxFlags: string[], allow: string): ViewFrame {
  const element = Object.assign(document.createElement("iframe"), { title: "App", allow });
  element.setAttribute("sandbox", sandboxFlags.join(" "));
  document.body.append(element);
  // Null where the frame's origin is opaque.
  const blank = element.contentDocument;

  function load(opening: string, html: string, onReload: () => void): void {
    if (!blank) {
      element.srcdoc = opening + html;
      return;
    }
    // Writing is faster than `srcdoc`, and the document takes the proxy's address, so routers and
    // `new URL(path, location)` work in it. But there is nothing for it to reload from.
    blank.write(opening);
    blank.write(html);
    blank.close();
    element.onload = () => element.contentDocument?.URL === "about:blank" && onReload();
  }

  return { element, load };
}
