import { expect, test } from "vitest";
import { portsAvoiding } from "./ports.ts";

test("a default port gives way to the author's server, and lands on nothing else in use", () => {
  const servers = ["http://localhost:3001/mcp", "http://127.0.0.1:3011/mcp"];
  expect(portsAvoiding(servers, { MCP_PORT: "3021" })).toEqual({ SANDBOX_PORT: "3031" });
});

test("a port that was set stays, and another machine's port is no clash", () => {
  const servers = ["http://localhost:3001/mcp", "http://example.com:3000/mcp"];
  expect(portsAvoiding(servers, { SANDBOX_PORT: "3001" })).toEqual({});
});
