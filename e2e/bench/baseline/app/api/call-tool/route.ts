import { splitMCPAppTools } from "@ai-sdk/mcp";
import { connect } from "../connect.ts";

export async function POST(request: Request): Promise<Response> {
  const [client, call] = await Promise.all([connect(), request.json()]);
  try {
    const { appVisible } = splitMCPAppTools(await client.listTools());
    if (!appVisible.tools.some(({ name }) => name === call.name)) {
      return new Response("The tool is not app-visible.", { status: 403 });
    }
    return Response.json(await client.callTool(call));
  } finally {
    await client.close();
  }
}
