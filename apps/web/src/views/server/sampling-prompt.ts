import type { CreateMessageRequest, SamplingMessage } from "@modelcontextprotocol/client";
import { type FilePart, jsonSchema, type ModelMessage, type TextPart, type ToolSet } from "ai";
import { LiveError } from "../../live/live-error.ts";
import { isForModel } from "./model-context.ts";

type Block = Exclude<SamplingMessage["content"], unknown[]>;

function unsupported({ type }: Block, role: string): never {
  throw new LiveError("invalid", `This ${type} block cannot go to the model as the ${role}'s.`);
}

function userPart(block: Block): TextPart | FilePart {
  if (block.type === "text") return { type: "text", text: block.text };
  if (block.type !== "image" || !isForModel(block)) return unsupported(block, "user");
  return { type: "file", mediaType: block.mimeType, data: block.data };
}

/** A view's sampling request in the AI SDK's terms. It holds nothing of the conversation. */
export function samplingPrompt({ messages, tools }: CreateMessageRequest["params"]): {
  messages: ModelMessage[];
  tools?: ToolSet;
} {
  const toolNames = new Map<string, string>();

  function convert({ role, content }: SamplingMessage): ModelMessage {
    const blocks = [content].flat();
    if (role === "assistant") {
      const parts = blocks.map((block) => {
        if (block.type === "text") return { type: "text", text: block.text } as const;
        if (block.type !== "tool_use") return unsupported(block, role);
        const { id: toolCallId, name: toolName, input } = block;
        toolNames.set(toolCallId, toolName);
        return { type: "tool-call", toolCallId, toolName, input } as const;
      });
      return { role, content: parts };
    }
    if (blocks[0]?.type !== "tool_result") return { role, content: blocks.map(userPart) };

    const results = blocks.map((block) => {
      if (block.type !== "tool_result") return unsupported(block, "tool");
      const toolCallId = block.toolUseId;
      const toolName = toolNames.get(toolCallId);
      if (!toolName) throw new LiveError("invalid", `No tool_use has the id ${toolCallId}.`);
      const texts = block.content.map((part) =>
        part.type === "text" ? part.text : `[${part.type}]`,
      );
      const output = {
        type: block.isError ? "error-text" : "text",
        value: texts.join("\n"),
      } as const;
      return { type: "tool-result", toolCallId, toolName, output } as const;
    });
    return { role: "tool", content: results };
  }

  return {
    messages: messages.map(convert),
    tools:
      tools &&
      Object.fromEntries(
        tools.map(({ name, description, inputSchema }) => [
          name,
          { description, inputSchema: jsonSchema(inputSchema as object) },
        ]),
      ),
  };
}
