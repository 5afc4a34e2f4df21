import type { ContentBlock } from "@modelcontextprotocol/client";
import { z } from "zod";
import { dataOf } from "../../ui/data-url.ts";
import {
  IMAGE_TYPES,
  MAX_ATTACHMENT_BYTES,
  MAX_ATTACHMENTS,
  MAX_MESSAGE_BYTES,
  MAX_TEXT_LENGTH,
} from "../limits.ts";
import { blockAsText } from "./tell-result.ts";

const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;
const sizeOf = ({ url }: { url: string }): number => Buffer.byteLength(dataOf(url), "base64");

const textPart = z.object({ type: z.literal("text"), text: z.string() });

const filePart = z
  .object({
    type: z.literal("file"),
    filename: z.string().max(255).optional(),
    mediaType: z
      .string()
      .refine(
        (type) => IMAGE_TYPES.includes(type) || /^text\/[\w.+-]+$/.test(type),
        "An attachment is text, or a PNG, JPEG, GIF or WebP image.",
      ),
    // Any other address would be fetched, by the host or by the model's server.
    url: z
      .string()
      .refine(
        (url) => /^data:[^,]{0,200};base64,/.test(url) && !/[^\w+/=]/.test(dataOf(url)),
        "An attachment is a base64 data URL.",
      ),
  })
  .refine(
    (file) => sizeOf(file) <= MAX_ATTACHMENT_BYTES,
    `An attachment may hold ${megabytes(MAX_ATTACHMENT_BYTES)}.`,
  );

export const userParts = z
  .array(z.discriminatedUnion("type", [textPart, filePart]))
  .max(100)
  .transform((parts) => parts.filter((part) => part.type === "file" || part.text.trim()))
  .superRefine((parts, { addIssue }) => {
    const files = parts.filter((part) => part.type === "file");
    const length = parts.reduce(
      (sum, part) => sum + (part.type === "text" ? part.text.length : 0),
      0,
    );
    if (parts.length === 0) addIssue("A message cannot be empty.");
    if (length > MAX_TEXT_LENGTH) {
      addIssue(`A message may hold ${MAX_TEXT_LENGTH.toLocaleString("en")} characters.`);
    }
    if (files.length > MAX_ATTACHMENTS)
      addIssue(`A message may have ${MAX_ATTACHMENTS} attachments.`);
    if (files.reduce((sum, file) => sum + sizeOf(file), 0) > MAX_MESSAGE_BYTES) {
      addIssue(`A message's attachments may hold ${megabytes(MAX_MESSAGE_BYTES)} together.`);
    }
  });

/** A view's message, in the form that `userParts` checks. */
export function blocksAsParts(blocks: ContentBlock[]): z.input<typeof userParts> {
  return blocks.map((block) =>
    block.type === "image"
      ? {
          type: "file",
          mediaType: block.mimeType,
          url: `data:${block.mimeType};base64,${block.data}`,
        }
      : { type: "text", text: blockAsText(block) },
  );
}
