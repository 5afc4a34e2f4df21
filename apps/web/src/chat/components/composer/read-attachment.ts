import type { FileUIPart } from "ai";
import { dataUrl } from "../../../ui/data-url.ts";
import {
  IMAGE_TYPES,
  MAX_ATTACHMENT_BYTES,
  MAX_ATTACHMENTS,
  MAX_MESSAGE_BYTES,
} from "../../limits.ts";
import type { strings } from "./strings.ts";

export type Refusal = keyof typeof strings.en.refused;

const sizeOf = ({ url }: FileUIPart): number => ((url.length - url.indexOf(",") - 1) * 3) / 4;

/** Turns a file into a part of a message that already has `others`, or says why it cannot be one. */
export async function readAttachment(
  file: File,
  others: FileUIPart[],
): Promise<FileUIPart | Refusal> {
  if (others.length >= MAX_ATTACHMENTS) return "tooMany";
  if (file.size > MAX_ATTACHMENT_BYTES) return "tooLarge";
  if (others.reduce((sum, other) => sum + sizeOf(other), file.size) > MAX_MESSAGE_BYTES)
    return "tooMuch";
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return "unreadable";
  if (bytes.byteLength === 0) return "empty";

  const isImage = IMAGE_TYPES.includes(file.type);
  // A model refuses a damaged image, and would refuse every later turn along with it.
  if (isImage && !(await isPicture(file))) return "brokenImage";
  // Source files come with no type, or a wrong one: to many systems, .ts is video.
  if (!isImage && !isText(bytes)) return "unsupported";
  const mediaType = isImage ? file.type : "text/plain";
  const url = await dataUrl(new Blob([bytes], { type: mediaType }));
  return { type: "file", filename: file.name, mediaType, url };
}

async function isPicture(file: File): Promise<boolean> {
  const picture = await createImageBitmap(file).catch(() => undefined);
  picture?.close();
  return picture !== undefined;
}

function isText(bytes: ArrayBuffer): boolean {
  try {
    return !new TextDecoder("utf-8", { fatal: true }).decode(bytes).includes("\0");
  } catch {
    return false;
  }
}
