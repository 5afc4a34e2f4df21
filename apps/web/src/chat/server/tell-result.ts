import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";

/** About 12,000 tokens: room for a real document, and for several in a small model's context. */
export const MAX_TOLD_LENGTH = 50_000;

export function cutForModel(text: string, maxLength = MAX_TOLD_LENGTH): string {
  if (text.length <= maxLength) return text;
  const kept = text.slice(0, maxLength).toWellFormed();
  return `${kept}\n[Cut: these are the first ${maxLength} of ${text.length} characters.]`;
}

/** Tool output travels as text, because Chat Completions carries nothing else. */
export function blockAsText(block: ContentBlock): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
    case "audio":
      return `[${block.type} (${block.mimeType}), shown to the user]`;
    case "resource_link":
      return `[link to the resource "${block.name}": ${block.uri}] ${block.description ?? ""}`.trim();
    case "resource": {
      const { resource } = block;
      // An embedded app is markup for the host, and would only crowd out the answer.
      const text = "text" in resource && !resource.uri.startsWith("ui://") ? resource.text : "";
      return `[resource ${resource.uri}]\n${text}`.trim();
    }
  }
}

const isForModel = ({ annotations }: ContentBlock): boolean =>
  !annotations?.audience?.length || annotations.audience.includes("assistant");

/** What the model hears of a result. A view's `structuredContent` and `_meta` are the view's. */
export function tellResult(result: CallToolResult, hasView: boolean): string {
  const { content = [], structuredContent, isError } = result;
  let text = content.filter(isForModel).map(blockAsText).join("\n");
  if (!text && !hasView && structuredContent !== undefined)
    text = JSON.stringify(structuredContent);
  if (isError) return cutForModel(`The tool failed: ${text || "it gave no reason."}`);
  return cutForModel(
    text || (hasView ? "The result is shown in the app." : "The tool gave no text."),
  );
}
