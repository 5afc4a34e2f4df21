import type { ContentBlock, PromptMessage as Turn } from "@modelcontextprotocol/client";

/** A prompt as one message of the user's. */
export interface PromptMessage {
  text: string;
  /** Its pictures, sound and embedded resources, as if the user had picked them. */
  files: File[];
}

const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

function toPart(block: ContentBlock): string | File {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return block.uri;
  if (block.type !== "resource") {
    return new File([bytesOf(block.data)], block.type, { type: block.mimeType });
  }
  const { resource } = block;
  const body = "text" in resource ? resource.text : bytesOf(resource.blob);
  return new File([body], resource.uri.split("/").at(-1) || "file", { type: resource.mimeType });
}

/** A server cannot speak as the model, so what a prompt gives the assistant is marked as a quote. */
export function toPromptMessage(turns: Turn[]): PromptMessage {
  const isDialogue = turns.some(({ role }) => role === "assistant");
  const parts = turns.map(({ role, content }) => {
    const part = toPart(content);
    if (typeof part !== "string" || !isDialogue) return part;
    return `${role === "user" ? "User" : "Assistant"}: ${part}`;
  });
  return {
    text: parts.filter((part) => typeof part === "string").join("\n\n"),
    files: parts.filter((part) => typeof part !== "string"),
  };
}
