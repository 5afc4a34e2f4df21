import { mkdtempSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  addressSettings,
  isLoopback,
  listen,
  readSettings,
  resolveAddresses,
  withEnvFile,
} from "./index.ts";

const addressesOf = (env) => resolveAddresses(readSettings(addressSettings, env));

test("setting the ports alone moves every address", () => {
  expect(addressesOf({ WEB_PORT: "4000", SANDBOX_PORT: "4001", MCP_PORT: "4002" })).toEqual({
    webUrl: "http://localhost:4000",
    sandboxUrl: "http://*.localhost:4001",
    dashboardUrl: "http://127.0.0.1:4002/mcp",
  });
});

test("an origin typed with capitals, a default port or a final slash is normalised", () => {
  expect(addressesOf({ WEB_URL: "HTTPS://Chat.Example.com:443/" }).webUrl).toBe(
    "https://chat.example.com",
  );
});

test.each([
  [{ WEB_PORT: "eighty" }, "WEB_PORT must be a port number"],
  [{ MCP_PORT: "70000" }, "MCP_PORT must be a port number"],
  [{ WEB_URL: "chat.example.com" }, "WEB_URL must be an origin"],
  [{ WEB_URL: "https://example.com/chat" }, "WEB_URL must be an origin"],
  [{ SANDBOX_URL: "https://views.*.example.com" }, "SANDBOX_URL must be an origin"],
  [{ BIND_ADDRESS: "everywhere" }, "BIND_ADDRESS must be an IP address"],
  [{ SANDBOX_URL: "http://localhost:3000/" }, "SANDBOX_URL is the same origin as WEB_URL"],
])("%o is refused by name", (env, message) => {
  expect(() => addressesOf(env)).toThrow(message);
});

test("a .env saved on Windows reads like a clean one, and real variables win", () => {
  const file = join(mkdtempSync(join(tmpdir(), "casement-")), ".env");
  writeFileSync(file, '\uFEFFA=1\r\n# note\r\nexport B="two words"\r\nC=\r\nD=file\r\n');
  expect(withEnvFile({ A: "", D: "real" }, file)).toEqual({ A: "1", B: "two words", D: "real" });
});

test("only this machine's own names are loopback", () => {
  const names = ["localhost", "a.localhost", "127.0.0.9", "[::1]", "0.0.0.0", "localhost.com"];
  expect(names.filter(isLoopback)).toEqual(["localhost", "a.localhost", "127.0.0.9", "[::1]"]);
});

test("a taken port names the setting that moves it", async () => {
  const first = createServer();
  onTestFinished(() => void first.close());
  await listen(first, { address: "127.0.0.1", port: 0, portSetting: "WEB_PORT" });
  const { port } = first.address();
  await expect(
    listen(createServer(), { address: "127.0.0.1", port, portSetting: "WEB_PORT" }),
  ).rejects.toThrow(`Port ${port} is taken. Stop what uses it, or set WEB_PORT to another.`);
});
