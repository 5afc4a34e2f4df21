import { hash } from "node:crypto";
import type {
  AssistantContent,
  FilePart,
  FileUIPart,
  ModelMessage,
  TextPart,
  ToolContent,
} from "ai";
import type { ChatMessage, ChatPart } from "../../store/chat-message.ts";
import type { ToldCall } from "../../store/tool-calls.ts";
import type { ViewBriefing } from "../../views/view-briefing.ts";
import { attachmentText } from "./attachment-text.ts";
import { cutForModel } from "./tell-result.ts";

export interface History {
  messages: ChatMessage[];
  calls: Map<string, ToldCall>;
  views: ViewBriefing[];
  /** Cuts tool results further, when even one exchange is too long for the model. */
  maxToldLength?: number;
  /** This turn's reasoning, by step, which the Responses API wants back with the tools' results. */
  reasoning?: Exclude<AssistantContent, string>[];
}

const UNFINISHED = "The tool gave no result: Casement stopped first. It may or may not have run.";

/** Mistral's models take only nine letters and digits as a call's id, and others take any. */
const modelCallId = (id: string): string =>
  hash("sha256", id, "base64").replace(/[+/]/g, "").slice(0, 9);

function attachment(file: FileUIPart): TextPart | FilePart {
  if (!file.mediaType.startsWith("text/")) {
    return { type: "file", mediaType: file.mediaType, data: file.url };
  }
  const name = JSON.stringify(file.filename ?? "untitled");
  return { type: "text", text: `Attached file ${name}:\n${attachmentText(file)}` };
}

function fromUser({ parts, metadata }: ChatMessage): ModelMessage {
  const content = parts.flatMap((part): (TextPart | FilePart)[] => {
    if (part.type === "text") return [{ type: "text", text: part.text }];
    return part.type === "file" ? [attachment(part)] : [];
  });
  if (metadata?.fromApp) {
    const app = JSON.stringify(metadata.fromApp);
    content.unshift({
      type: "text",
      text: `[Sent by an app of the server ${app}, not typed by the user]`,
    });
  }
  return { role: "user", content };
}

function stepsOf(parts: ChatPart[]): ChatPart[][] {
  const steps: ChatPart[][] = [];
  for (const part of parts) {
    if (part.type === "step-start" || steps.length === 0) steps.push([]);
    steps.at(-1)?.push(part);
  }
  return steps;
}

function fromStep(
  parts: ChatPart[],
  history: History,
  reasoning: Exclude<AssistantContent, string> = [],
): ModelMessage[] {
  const said: Exclude<AssistantContent, string> = [];
  const results: ToolContent = [];
  for (const part of parts) {
    if (part.type === "text") said.push({ type: "text", text: part.text });
    const call = part.type === "data-call" && history.calls.get(part.data.id);
    if (!call) continue;
    const ids = { toolCallId: modelCallId(call.id), toolName: call.modelName };
    const told = cutForModel(call.told ?? UNFINISHED, history.maxToldLength ?? Infinity);
    const failure = history.views.find(({ viewId }) => viewId === call.id)?.failure;
    const value = failure ? `${told}\n\n${failure}` : told;
    said.push({ type: "tool-call", ...ids, input: call.input });
    results.push({ type: "tool-result", ...ids, output: { type: "text", value } });
  }
  if (said.length === 0) return [];
  const assistant: ModelMessage = { role: "assistant", content: [...reasoning, ...said] };
  return results.length > 0 ? [assistant, { role: "tool", content: results }] : [assistant];
}

function fromAssistant(message: ChatMessage, history: History): ModelMessage[] {
  const reasoning = message === history.messages.at(-1) ? history.reasoning : undefined;
  const steps = stepsOf(message.parts).flatMap((parts, i) =>
    fromStep(parts, history, reasoning?.[i]),
  );
  // Many chat templates refuse a call that no user message comes before.
  const opened = message.metadata?.opened && steps.length > 0;
  return opened ? [{ role: "user", content: "[I opened an app from the list.]" }, ...steps] : steps;
}

/**
 * Chat templates such as Gemma's and Mistral's refuse a conversation whose roles do not alternate,
 * which an answer that broke off, or an app opened from the list, would leave behind for good.
 */
function alternating(messages: ModelMessage[]): ModelMessage[] {
  const result: ModelMessage[] = [];
  for (const message of messages) {
    const last = result.at(-1);
    // Broken-off text, which the answer that continued it has said anew.
    if (message.role === "assistant" && last?.role === "assistant") result.pop();
    if (message.role === "user" && last && last.role !== "assistant") {
      result.push({ role: "assistant", content: "[No reply.]" });
    }
    result.push(message);
  }
  return result;
}

/**
 * Everything that the model hears of a conversation. It is built from `told` texts alone, so no
 * result's `structuredContent` or `_meta` can reach it, whatever becomes of the tool.
 */
export function modelMessages(history: History): ModelMessage[] {
  const messages = history.messages.flatMap((message) =>
    message.role === "user" ? [fromUser(message)] : fromAssistant(message, history),
  );
  // The broken-off text of an answer that is being continued.
  while (messages.at(-1)?.role === "assistant") messages.pop();

  const context = history.views.flatMap((view) => view.context ?? []);
  const latest = messages.findLast((message) => message.role === "user");
  if (Array.isArray(latest?.content)) latest.content.unshift(...context);
  return alternating(messages);
}
