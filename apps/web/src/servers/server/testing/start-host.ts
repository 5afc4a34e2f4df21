import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Hono } from "hono";
import { LocalBus } from "../../../live/local-bus.ts";
import { LOCAL_USER } from "../../../live/method.ts";
import { openDatabase, sqliteIn } from "../../../store/open-database.ts";
import { createServers } from "../create-servers.ts";

/** The real servers feature on a real store, with these entries in its mcp.json. */
export async function startHost(entries, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "casement-servers-"));
  const configPath = join(folder, "mcp.json");
  const write = (entries) => {
    const mcpServers = { dashboard: { disabled: true }, ...entries };
    const text = typeof entries === "string" ? entries : JSON.stringify({ mcpServers });
    writeFileSync(`${configPath}.new`, text);
    renameSync(`${configPath}.new`, configPath);
  };
  write(entries);

  const logged = [];
  const record = (...parts) => logged.push(JSON.stringify(parts));
  const db = options.db ?? (await openDatabase(sqliteIn(folder)));
  const bus = options.bus ?? new LocalBus();
  const stopping = new AbortController();
  const { signal } = stopping;
  const servers = await createServers({
    log: { debug: record, info: record, warn: record, error: record },
    env: process.env,
    dashboard: { url: "http://dashboard.invalid/mcp" },
    webUrl: "http://localhost",
    secret: "a secret of at least thirty-two characters",
    ...options,
    db,
    bus,
    configPath,
    signal,
  });

  const as = (user) => {
    const run = (name, params, emit) => servers.methods[name].run(params, { user, signal, emit });
    const overview = () =>
      new Promise((emit) => {
        const once = new AbortController();
        const context = { user, signal: once.signal, emit };
        void servers.methods["servers.watch"].run({ details: true }, context);
        once.abort();
      });
    const connection = (server) => servers.connection(user.id, server);
    const routes = new Hono()
      .use((c, next) => {
        c.set("user", user);
        return next();
      })
      .route("/api", servers.routes);
    return {
      run,
      overview,
      connection,
      status: async (server) => (await overview()).servers.find(({ name }) => name === server),
      catalog: () => servers.catalog(user.id),
      names: async () => (await servers.catalog(user.id)).tools.map((tool) => tool.modelName),
      call: async (server, name, input = {}, more = {}) =>
        (await connection(server)).callTool({ name, arguments: input }, { signal, ...more }),
      /** Does what a browser would at a sign-in page that asks nothing. */
      async visit(signInPage) {
        const response = await fetch(signInPage, { redirect: "manual" });
        return routes.request(response.headers.get("location"));
      },
    };
  };

  async function stop() {
    stopping.abort();
    await servers.close();
    if (!options.db) await db.destroy();
    rmSync(folder, { recursive: true, force: true });
  }
  return { ...as(LOCAL_USER), as, servers, db, bus, folder, logged, write, stop };
}
