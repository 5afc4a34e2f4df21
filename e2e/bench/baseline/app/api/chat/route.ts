import { splitMCPAppTools } from "@ai-sdk/mcp";
import { openai } from "@ai-sdk/openai";
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  isStepCount,
  streamText,
  toUIMessageStream,
} from "ai";
import { connect } from "../connect.ts";

export async function POST(request: Request): Promise<Response> {
  const [client, { messages }] = await Promise.all([connect(), request.json()]);
  const { modelVisible } = splitMCPAppTools(await client.listTools());
  const tools = client.toolsFromDefinitions(modelVisible);
  const { stream } = streamText({
    model: openai.chat("scripted"),
    tools,
    messages: await convertToModelMessages(messages, { tools }),
    stopWhen: isStepCount(5),
    onEnd: () => client.close(),
  });
  return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream }) });
}
