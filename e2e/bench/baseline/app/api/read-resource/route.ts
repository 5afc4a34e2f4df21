import { readMCPAppResource } from "@ai-sdk/mcp";
import { connect } from "../connect.ts";

export async function POST(request: Request): Promise<Response> {
  const [client, { uri }] = await Promise.all([connect(), request.json()]);
  try {
    return Response.json(await readMCPAppResource({ client, uri }));
  } finally {
    await client.close();
  }
}
