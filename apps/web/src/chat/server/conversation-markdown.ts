import type { ChatMessage, ChatPart } from "../../store/chat-message.ts";
import type { StoredCall } from "../../store/stored-call.ts";
import { dataOf } from "../../ui/data-url.ts";
import { attachmentText } from "./attachment-text.ts";
import { blockAsText } from "./tell-result.ts";

/** A fence longer than any run of backticks inside, so that the text stays text. */
function fenced(text: string, language = ""): string {
  const longest = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

const plain = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>#|!&~]/g, "\\$&");

function callMarkdown({ server, tool, input, result, cancellation }: StoredCall): string {
  const outcome = result
    ? result.content?.map(blockAsText).join("\n") || JSON.stringify(result.structuredContent ?? {})
    : (cancellation?.message ?? "Not finished.");
  return [
    `**Tool:** ${plain(tool.name)} (${plain(server)})`,
    fenced(JSON.stringify(input, null, 2), "json"),
    fenced(outcome),
  ].join("\n\n");
}

export function conversationMarkdown(
  title: string,
  messages: ChatMessage[],
  calls: StoredCall[],
): string {
  const callsById = new Map(calls.map((call) => [call.id, call]));
  const partMarkdown = (part: ChatPart): string[] => {
    if (part.type === "text") return [part.text];
    if (part.type === "file") {
      const name = plain(part.filename ?? "attachment");
      return part.mediaType.startsWith("text/")
        ? [`**Attachment:** ${name}`, fenced(attachmentText(part))]
        : [`![${name}](data:${part.mediaType};base64,${dataOf(part.url)})`];
    }
    const call = part.type === "data-call" && callsById.get(part.data.id);
    return call ? [callMarkdown(call)] : [];
  };
  const speaker = ({ role, metadata }: ChatMessage): string => {
    if (metadata?.fromApp) return `App (${plain(metadata.fromApp)})`;
    return role === "user" ? "User" : "Assistant";
  };
  const sections = messages.flatMap((message) => [
    `## ${speaker(message)}`,
    ...message.parts.flatMap(partMarkdown),
  ]);
  return `${[`# ${plain(title)}`, ...sections].join("\n\n")}\n`;
}
