// Records a store as the built product writes it: node e2e/replicas/record-store.ts format-N
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { ACCOUNTS_ENV, addPerson, ask, createFirstAdmin } from "../accounts/people.ts";
import { startFixtureServer, textResult } from "../support/fixture-server.ts";
import { callTool, refuse, say, think } from "../support/model-script.ts";
import { startStack } from "../support/stack.ts";
import { talk } from "../support/talk.ts";

const target = join(import.meta.dirname, "stores", process.argv[2]);
const server = await startFixtureServer({ tools: { pay: { run: () => textResult("Paid 12 €") } } });
const stack = await startStack({ env: { ...ACCOUNTS_ENV, ALLOWED_PRIVATE_HOSTS: "127.0.0.1" } });
const cookie = await createFirstAdmin(stack.url, stack.web);
await addPerson(stack.url, cookie, "member");
const chat = await talk(stack.url, { id: "recorded", headers: { cookie } });
const overviews = chat.subscribe("servers.watch");
await chat.call("servers.add", { name: "shop", url: server.url });
await chat.until(() => overviews.at(-1)?.servers.filter(({ state }) => state === "ready")[1]);

stack.model.reply(
  think("Both tools."),
  say("One moment."),
  callTool("showDashboard"),
  callTool("pay"),
);
stack.model.reply(say("**Paid**, and the dashboard is above."));
const url = `data:text/plain;base64,${btoa("Invoice 7")}`;
await chat.turn(async () => {
  await chat.start("大阪 naïve 🎉", {
    parts: [{ type: "file", mediaType: "text/plain", filename: "a.txt", url }],
  });
  const { id } = await chat.until(() => chat.calls()[1]?.questions?.[0]);
  await chat.call("question.answer", { id, answer: "always" });
});
const viewId = chat.calls()[0].id;
const content = [{ type: "text", text: "From the view" }];
await chat.call("view.saveState", { viewId, state: { kept: true } });
await chat.call("view.saveContext", {
  viewId,
  context: { content: [{ type: "text", text: "Selected: noon" }] },
});
await chat.call("view.saveHeight", { viewId, height: 480 });
await chat.call("view.consent", { viewId, permissions: ["camera"], granted: true });
stack.model.reply(refuse(400, "Not today"));
await chat.turn(() => chat.call("app.message", { viewId, content }));
await chat.call("servers.switch", { server: "shop", on: false });

const exported = await ask(stack.url, "/api/conversations/recorded/export.json", { cookie });
writeFileSync(`${target}.json`, JSON.stringify(exported.json, null, 2));
chat.close();
await stack.web.stop();
const file = join(stack.dir, "data/casement.db");
new DatabaseSync(file).exec("PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM");
copyFileSync(file, `${target}.db`);
await Promise.all([stack.stop(), server.stop()]);
