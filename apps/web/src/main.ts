import { join } from "node:path";
import { parseArgs } from "node:util";
import {
  createLogger,
  listen,
  readSettings,
  resolveAddresses,
  runService,
  withEnvFile,
} from "@casement/service";
import { checkExposure } from "./accounts/server/check-exposure.ts";
import { openAccounts } from "./accounts/server/open-accounts.ts";
import { createChat } from "./chat/server/create-chat.ts";
import { createApi } from "./http/create-api.ts";
import { createHostServer } from "./http/create-host-server.ts";
import { startPages } from "./http/start-pages.ts";
import { LocalBus } from "./live/local-bus.ts";
import { LOCAL_USER } from "./live/method.ts";
import { moveTabs } from "./live/move-tabs.ts";
import { questionMethods } from "./live/questions.ts";
import { createModels } from "./model/models.ts";
import { createMetrics } from "./ops/metrics.ts";
import { probes } from "./ops/probes.ts";
import { createServers } from "./servers/server/create-servers.ts";
import { webSettings } from "./settings.ts";
import { localSecret } from "./store/local-secret.ts";
import { openDatabase, sqliteIn } from "./store/open-database.ts";
import { postgresAt } from "./store/postgres.ts";
import { createViews } from "./views/server/create-views.ts";

const { dev = false, server: serverUrls } = parseArgs({
  options: { dev: { type: "boolean" }, server: { type: "string", multiple: true } },
}).values;
// Next and React choose their builds by the first. A self-hosted chat reports to nobody.
Object.assign(process.env, {
  NODE_ENV: dev ? "development" : "production",
  NEXT_TELEMETRY_DISABLED: "1",
});

await runService(async () => {
  const env = withEnvFile(process.env);
  const settings = readSettings(webSettings, env);
  const addresses = resolveAddresses(settings);
  checkExposure(settings, addresses);
  const { webUrl } = addresses;
  const log = createLogger("web", settings.LOG_LEVEL);
  const stopping = new AbortController();
  const { signal } = stopping;

  const secret = settings.CASEMENT_SECRET ?? localSecret(settings.DATA_DIR);
  const { DATABASE_URL, REDIS_URL, METRICS_TOKEN } = settings;
  const db = await openDatabase(
    DATABASE_URL ? postgresAt(DATABASE_URL) : sqliteIn(settings.DATA_DIR),
  );
  const alone = !REDIS_URL;
  const bus = alone
    ? new LocalBus()
    : await (await import("./live/redis-bus.ts")).RedisBus.connect(REDIS_URL, log, signal);
  const metrics = METRICS_TOKEN ? await createMetrics(METRICS_TOKEN) : undefined;
  const accounts = await openAccounts({ settings, webUrl, secret, db, bus, log, signal });
  const { door, admitTurn, fetchFor } = accounts;
  const models = createModels(settings);
  const servers = await createServers({
    db,
    bus,
    log,
    env,
    configPath: settings.MCP_CONFIG,
    serverUrls,
    dashboard: { url: addresses.dashboardUrl, token: settings.MCP_TOKEN },
    webUrl,
    secret,
    fetchFor,
    signal,
  });
  if (!accounts.enabled) await servers.prepare(LOCAL_USER.id);
  const views = createViews({ db, bus, log, servers, models, addresses, secret, admitTurn });
  const briefViews = views.brief;
  const chat = await createChat({
    db,
    bus,
    log,
    servers,
    models,
    briefViews,
    admitTurn,
    alone,
    signal,
  });

  const methods = {
    ...questionMethods(bus),
    ...servers.methods,
    ...views.methods,
    ...chat.methods,
    ...accounts.methods,
  };
  const port = settings.WEB_PORT;
  const pages = await startPages({ dir: join(import.meta.dirname, ".."), dev, addresses, port });
  const { server, tabs } = createHostServer({
    webUrl,
    door,
    api: createApi({
      webUrl,
      authenticate: door.authenticate,
      publicRoutes: [servers.publicRoutes, ...accounts.publicRoutes],
      routes: [servers.routes, chat.routes, ...accounts.routes],
      log,
    }),
    probes: probes(db, metrics),
    methods: metrics?.observe(methods) ?? methods,
    pages,
    pageInfo: { models: models.names, accounts: accounts.enabled },
    log,
  });
  metrics?.gauge("casement_turns_running", "Answers being written.", () => chat.turns.count);
  metrics?.gauge("casement_tabs", "Connected browser tabs.", () => tabs.clients.size);
  await listen(server, { address: settings.BIND_ADDRESS, port, portSetting: "WEB_PORT" });
  console.log(`Casement is ready at ${webUrl}`);

  return async () => {
    server.close();
    const graceMs = settings.DRAIN_SECONDS * 1000;
    await Promise.all([chat.turns.drain(graceMs), alone || moveTabs(tabs, graceMs)]);
    for (const tab of tabs.clients) tab.close(1012, "Casement is restarting.");
    stopping.abort();
    await Promise.all([servers.close(), pages.close()]);
    await db.destroy();
  };
});
