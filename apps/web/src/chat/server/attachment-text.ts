import type { FileUIPart } from "ai";

/** The text of a `text/` attachment, whose URL is base64 data. */
export function attachmentText({ url }: FileUIPart): string {
  return new TextDecoder().decode(Buffer.from(url.slice(url.indexOf(",") + 1), "base64"));
}
