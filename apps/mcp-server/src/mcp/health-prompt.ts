import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CompleteRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  McpError,
  type Prompt,
} from "@modelcontextprotocol/sdk/types.js";
import { topicKey } from "../topics/topic.ts";

const PROMPT = {
  name: "checkHealth",
  title: "Is anything wrong?",
  description: "Looks through the dashboards and reports what needs attention.",
  arguments: [{ name: "topic", description: "One topic to check. Leave it out for all." }],
} satisfies Prompt;

/** Offers the question that someone on call asks first, and completes its topic. */
export function serveHealthPrompt(server: Server, topicNames: string[]): void {
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: [PROMPT] }));

  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    if (params.name !== PROMPT.name) {
      throw new McpError(ErrorCode.InvalidParams, `Unknown prompt: ${params.name}`);
    }
    const topics = params.arguments?.topic?.trim() || topicNames.join(", ");
    const text = `Is anything wrong? Show the dashboard for each of these topics: ${topics}. Then list what needs attention, worst first, with its numbers.`;
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  });

  server.setRequestHandler(CompleteRequestSchema, ({ params: { argument } }) => {
    const names = argument.name === "topic" ? topicNames : [];
    const values = names.filter((name) => topicKey(name).startsWith(topicKey(argument.value)));
    return { completion: { values: values.slice(0, 100), total: values.length } };
  });
}
