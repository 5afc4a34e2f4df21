import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NODE_FLAGS } from "../../packages/service/src/node-flags.ts";
import { ROOT } from "./find-program.ts";
import { freePort } from "./free-port.ts";
import { Program } from "./program.ts";
import { ScriptedModel } from "./scripted-model.ts";

type Env = Record<string, string>;

export interface StackOptions {
  /** The `mcpServers` of mcp.json. */
  servers?: Record<string, object>;
  /** Which of OpenAI's protocols the host speaks to the scripted model; `none` for no model. */
  api?: "chat" | "responses" | "none";
  env?: Env | ((ports: { WEB_PORT: string; SANDBOX_PORT: string; MCP_PORT: string }) => Env);
}

export type Stack = Awaited<ReturnType<typeof startStack>>;

export function builtApp(app: string, cwd: string, env: Env, port: string) {
  return new Program({
    command: [process.execPath, ...NODE_FLAGS, join(ROOT, "apps", app, "dist/main.js")],
    cwd,
    env,
    ready: `http://127.0.0.1:${port}/healthz`,
  });
}

/** The production build on three real origins, in a folder of its own, with a scripted model. */
export async function startStack({ servers, api = "chat", env: extra }: StackOptions = {}) {
  const dir = mkdtempSync(join(tmpdir(), "casement-"));
  const model = await ScriptedModel.start();
  const ports = {
    WEB_PORT: String(await freePort()),
    SANDBOX_PORT: String(await freePort()),
    MCP_PORT: String(await freePort()),
  };
  const env: Env = {
    ...ports,
    ...(api !== "none" && {
      OPENAI_BASE_URL: model.url,
      OPENAI_API: api,
      OPENAI_API_KEY: "test-key",
    }),
    DRAIN_SECONDS: "0",
    ...(typeof extra === "function" ? extra(ports) : extra),
  };
  const writeServers = (mcpServers: object) =>
    writeFileSync(join(dir, "mcp.json"), JSON.stringify({ mcpServers }));
  if (servers) writeServers(servers);

  const web = builtApp("web", dir, env, ports.WEB_PORT);
  const sandbox = builtApp("sandbox", dir, env, ports.SANDBOX_PORT);
  const dashboard = builtApp("mcp-server", dir, env, ports.MCP_PORT);
  const programs = [web, sandbox, dashboard];
  await Promise.all(programs.map((program) => program.start()));

  return {
    url: env.WEB_URL ?? `http://localhost:${ports.WEB_PORT}`,
    dir,
    env,
    model,
    web,
    sandbox,
    dashboard,
    writeServers,
    async stop() {
      await Promise.all([...programs.map((program) => program.stop()), model.stop()]);
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
