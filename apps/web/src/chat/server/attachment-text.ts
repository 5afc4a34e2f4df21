import type { FileUIPart } from "ai";
import { dataOf } from "../../ui/data-url.ts";

/** The text of a `text/` attachment, whose URL is base64 data. */
export function attachmentText({ url }: FileUIPart): string {
  return new TextDecoder().decode(Buffer.from(dataOf(url), "base64"));
}
