/** An HTTP error in the JSON-RPC envelope that MCP clients know how to show. */
export function refuse(status: number, message: string, headers?: HeadersInit): Response {
  const code = status === 400 ? -32700 : -32000;
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status, headers });
}
