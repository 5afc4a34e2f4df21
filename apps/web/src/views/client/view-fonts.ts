import { dataUrl } from "../../ui/data-url.ts";
import { FONT_URL, fontFace } from "../../ui/font.ts";

/** A view waits no longer than this for the font, and then does without. */
const PATIENCE_MS = 5000;

let loading: Promise<string | undefined> | undefined;

/** The chat's `@font-face`, with the file inside it, because no view may reach the chat. */
export function viewFonts(): Promise<string | undefined> {
  loading ??= fetch(FONT_URL, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.blob() : Promise.reject(response)))
    .then(dataUrl)
    .then(fontFace, () => undefined);
  return loading;
}
