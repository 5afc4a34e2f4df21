import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rendererSandboxUrl } from "@casement/bridge/policy";
import { freePort } from "../../support/free-port.ts";
import { Program } from "../../support/program.ts";
import { builtApp, type Stack, type StackOptions, startStack } from "../../support/stack.ts";

const BENCH = join(import.meta.dirname, "..");

async function run(program: Program, cleanup: AsyncDisposableStack): Promise<void> {
  cleanup.defer(() => program.stop());
  await program.start();
}

/** Returns the address of the bench's MCP server, which is `roundTripMs` away. */
export async function startServer(cleanup: AsyncDisposableStack, roundTripMs = 0): Promise<string> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const command = [process.execPath, join(BENCH, "server/main.ts")];
  const env = { PORT: String(port), ROUND_TRIP_MS: String(roundTripMs) };
  await run(new Program({ command, env, ready: `${url}/healthz` }), cleanup);
  return `${url}/mcp`;
}

/** Casement with its default settings. The servers are trusted, as the baseline asks nobody. */
export async function startCasement(
  cleanup: AsyncDisposableStack,
  urls: Record<string, string> = {},
  env?: StackOptions["env"],
): Promise<Stack> {
  const servers = Object.entries(urls).map(([name, url]) => [name, { url, trust: true }]);
  const stack = await startStack({ servers: Object.fromEntries(servers), env });
  cleanup.defer(stack.stop);
  return stack;
}

/** Returns the address of the baseline, which has a sandbox like Casement's. */
export async function startBaseline(
  cleanup: AsyncDisposableStack,
  { serverUrl, modelUrl }: { serverUrl: string; modelUrl: string },
): Promise<string> {
  const ports = { WEB_PORT: String(await freePort()), SANDBOX_PORT: String(await freePort()) };
  const webUrl = `http://localhost:${ports.WEB_PORT}`;
  const sandboxUrl = `http://*.localhost:${ports.SANDBOX_PORT}`;
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const web = new Program({
    command: [process.execPath, next, "start", "-H", "127.0.0.1", "-p", ports.WEB_PORT],
    cwd: join(BENCH, "baseline"),
    env: {
      MCP_URL: serverUrl,
      PROXY_URL: rendererSandboxUrl({}, { webUrl, sandboxUrl, owner: serverUrl }),
      OPENAI_BASE_URL: modelUrl,
      OPENAI_API_KEY: "test-key",
      NEXT_TELEMETRY_DISABLED: "1",
    },
    ready: `http://127.0.0.1:${ports.WEB_PORT}`,
  });
  const sandbox = builtApp("sandbox", tmpdir(), ports, ports.SANDBOX_PORT);
  await Promise.all([run(web, cleanup), run(sandbox, cleanup)]);
  return webUrl;
}
