import { createMCPClient, type MCPClient, mcpAppClientCapabilities } from "@ai-sdk/mcp";

/** A new client for each request, as in the AI SDK's guide to MCP Apps. */
export function connect(): Promise<MCPClient> {
  return createMCPClient({
    transport: { type: "http", url: String(process.env.MCP_URL) },
    capabilities: mcpAppClientCapabilities,
    // The server would refuse the probe, which would cost every request one more round trip.
    protocolVersionDiscovery: false,
  });
}
