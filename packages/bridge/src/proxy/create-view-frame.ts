export interface ViewDocument {
  html: string;
  sandboxFlags: string[];
  allow: string;
}

/** Adds the view's frame to the proxy page and loads the document into it. */
export function createViewFrame({ html, sandboxFlags, allow }: ViewDocument): HTMLIFrameElement {
  const frame = document.createElement("iframe");
  frame.title = "App";
  frame.setAttribute("sandbox", sandboxFlags.join(" "));
  frame.allow = allow;

  if (sandboxFlags.includes("allow-same-origin")) {
    // A written document takes the proxy's address, so routers and `new URL(path, location)`
    // work in it. In `about:srcdoc` they throw.
    document.body.append(frame);
    frame.contentDocument?.write(html);
    frame.contentDocument?.close();
  } else {
    frame.srcdoc = html;
    document.body.append(frame);
  }
  return frame;
}
