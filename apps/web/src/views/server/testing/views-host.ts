import { randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import { questionMethods } from "../../../live/questions.ts";
import { createModels, modelSettings } from "../../../model/models.ts";
import { APP_TYPE, fixtureServer } from "../../../servers/server/testing/fixture-server.ts";
import { testHost } from "../../../servers/server/testing/test-host.ts";
import { ToolCalls } from "../../../store/tool-calls.ts";
import { TurnLeases } from "../../../store/turn-leases.ts";
import { createViews } from "../create-views.ts";

const ADDRESSES = { webUrl: "http://localhost:3000", sandboxUrl: "http://*.localhost:3001" };

/** The real views and servers features on a real store, with one server, `shop`. */
export async function viewsHost(modelEnv = {}) {
  const shop = await fixtureServer({
    "resources/read": ({ uri }) => ({ contents: [{ uri, mimeType: APP_TYPE, text: "<p>App" }] }),
  });
  const { servers, db, bus } = await testHost({ shop: { url: shop.url } });
  const log = { info() {}, warn() {} };
  const models = createModels(modelSettings.parse(modelEnv));
  const ended = new AbortController();
  onTestFinished(() => ended.abort());

  /** Replicas share the store and the bus, and nothing else. */
  function replica() {
    const views = createViews({ db, bus, log, servers, models, addresses: ADDRESSES, secret: "s" });
    const methods = { ...views.methods, ...questionMethods(bus) };
    const run = (id, name, params, context = {}) =>
      methods[name].run(params, { user: { id }, signal: ended.signal, emit() {}, ...context });
    return { ...views, run };
  }

  /** Stores a call in its user's one conversation, which has the user's id as its own. */
  async function addView(userId, fields = {}) {
    const ids = { conversationId: userId, answerId: "answer" };
    const messages = [{ id: "answer", role: "assistant", parts: [] }];
    await new TurnLeases(db).begin({ userId, ...ids, title: "Chat", messages, leaseUntil: 0 });
    const id = randomUUID();
    await new ToolCalls(db).save(userId, {
      id,
      conversationId: userId,
      messageId: "answer",
      server: "shop",
      tool: { name: "echo" },
      modelName: "echo",
      resourceUri: "ui://app",
      released: true,
      state: "running",
      input: {},
      result: null,
      cancellation: null,
      createdAt: Date.now(),
      ...fields,
    });
    return id;
  }

  return { ...replica(), replica, addView, shop, db };
}
