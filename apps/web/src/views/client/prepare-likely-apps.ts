import { appKey, knownApp, rememberApp } from "./known-apps.ts";
import { warmProxy } from "./proxy-frames.ts";
import { socket } from "./socket.ts";
import { viewFonts } from "./view-fonts.ts";

let asked = false;

/** Once per tab: fetches the HTML of the likeliest apps, and starts an empty proxy for each. */
export function prepareLikelyApps(): void {
  if (asked) return;
  asked = true;
  void viewFonts();
  socket()
    .call(
      "views.likely",
      {},
      {
        onEvent({ app, ...name }) {
          const key = appKey(name);
          if (app.html !== undefined && !knownApp(key))
            rememberApp(key, { ...app, html: app.html });
          warmProxy(app);
        },
      },
    )
    .catch(() => {
      asked = false;
    });
}
