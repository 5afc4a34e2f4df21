import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { freePort } from "../support/free-port.ts";
import { startPostgres } from "../support/postgres.ts";
import { ScriptedModel } from "../support/scripted-model.ts";
import { builtApp } from "../support/stack.ts";
import { talk } from "../support/talk.ts";
import { startValkey } from "../support/valkey.ts";

/** Hands each connection to the next replica that takes it, and knows nothing of sessions. */
async function startBalancer(ports: string[]) {
  let next = 0;
  const server = createServer(async (client) => {
    client.on("error", () => {});
    for (const port of next++ % 2 ? ports : ports.toReversed()) {
      const replica = connect(Number(port), "127.0.0.1");
      const connected = await once(replica, "connect").catch(() => null);
      if (connected) return pipeline(client, replica, client, () => {});
    }
    client.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** Two replicas that start together on an empty PostgreSQL and a Valkey, behind a balancer. */
export async function startCluster(mcpServers: object, extraEnv: Record<string, string> = {}) {
  const [postgres, valkey, model] = await Promise.all([
    startPostgres(),
    startValkey(),
    ScriptedModel.start(),
  ]);
  const dir = mkdtempSync(join(tmpdir(), "casement-"));
  writeFileSync(join(dir, "mcp.json"), JSON.stringify({ mcpServers }));
  const port = async () => String(await freePort());
  const ports = [await port(), await port()];
  const balancer = await startBalancer(ports);
  const url = `http://localhost:${balancer.address().port}`;
  const env = {
    WEB_URL: url,
    SANDBOX_PORT: await port(),
    MCP_PORT: await port(),
    DATABASE_URL: postgres.createDatabase(),
    REDIS_URL: valkey.url,
    OPENAI_BASE_URL: model.url,
    METRICS_TOKEN: "scraper",
    DRAIN_SECONDS: "60",
    ...extraEnv,
  };

  const [a, b] = ports.map((WEB_PORT) => {
    const direct = `http://127.0.0.1:${WEB_PORT}`;
    const headers = { host: new URL(url).host, origin: url };
    return Object.assign(builtApp("web", dir, { ...env, WEB_PORT }, WEB_PORT), {
      direct,
      /** A tab that the balancer happened to give to this replica. */
      talk: (id?: string) => talk(direct, { id, headers }),
    });
  });
  const programs = [
    a,
    b,
    builtApp("sandbox", dir, env, env.SANDBOX_PORT),
    builtApp("mcp-server", dir, env, env.MCP_PORT),
  ];
  await Promise.all(programs.map((program) => program.start()));

  return {
    url,
    a,
    b,
    postgres,
    valkey,
    model,
    async stop() {
      balancer.close();
      await Promise.all(programs.map((program) => program.stop("SIGKILL")));
      await Promise.all([postgres.stop(), valkey.stop(), model.stop()]);
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
