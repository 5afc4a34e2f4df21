import { expect, test } from "@playwright/test";
import { type FixtureServer, startFixtureServer, textResult } from "../support/fixture-server.ts";
import { callTool, say } from "../support/model-script.ts";
import { serve } from "../support/serve.ts";
import { type Stack, startStack } from "../support/stack.ts";
import type { Talk } from "../support/talk.ts";
import { methodCases, type Owned, routeCases } from "./cases.ts";
import { ACCOUNTS_ENV, addPerson, ask, createFirstAdmin, tabOf, talkAs } from "./people.ts";
import { openStore, rowsOf } from "./rows-of.ts";

const SECRET = "private-to-the-owner";
const URI = "ui://fixture/show";

let stack: Stack;
let server: FixtureServer;
let provider: Awaited<ReturnType<typeof serve>>;
let admin: string;
let owned: Owned;
let chat: Talk;
let waiting: Talk;

const questionIn = async (talk: Talk) =>
  talk.until(() => talk.calls().flatMap((call) => call.questions ?? [])[0]);

test.beforeAll(async () => {
  server = await startFixtureServer({
    tools: {
      show: {
        _meta: { ui: { resourceUri: URI } },
        annotations: { readOnlyHint: true },
        run: () => textResult(SECRET),
      },
      granted: {},
      change: {},
    },
    resources: { [URI]: { text: "<p>A view</p>" } },
    prompts: { greet: { get: () => ({ messages: [] }) } },
  });
  provider = await serve((_, response) => response.writeHead(503).end());
  const oidc = { OIDC_ISSUER: provider.url, OIDC_CLIENT_ID: "id", OIDC_CLIENT_SECRET: "secret" };
  stack = await startStack({
    servers: { fixture: { url: server.url, headers: { authorization: "none" } } },
    env: { ...ACCOUNTS_ENV, ...oidc, LOG_LEVEL: "debug" },
  });
  admin = await createFirstAdmin(stack.url, stack.web);
  const owner = await addPerson(stack.url, admin, "owner");

  chat = await talkAs(stack.url, owner.cookie);
  await chat.call("prompts.get", { server: "fixture", name: "greet", arguments: {} });
  stack.model.reply(callTool("show"), callTool("granted")).reply(say(SECRET));
  const answerId = "the-answer";
  const said = chat.say(SECRET, { answerId });
  await chat.call("question.answer", { id: (await questionIn(chat)).id, answer: "always" });
  await said;
  const viewId = chat.calls()[0].id;
  await chat.call("view.saveState", { viewId, state: { SECRET } });
  await chat.call("view.saveContext", { viewId, context: textResult(SECRET) });
  await chat.call("view.saveHeight", { viewId, height: 321 });
  await chat.call("view.consent", { viewId, permissions: ["camera"], granted: true });

  waiting = await talkAs(stack.url, owner.cookie);
  stack.model.reply(callTool("change", { SECRET }));
  await waiting.start(SECRET);
  const questionId = (await questionIn(waiting)).id;

  const [userId, oauthState] = [owner.id, "the-state"];
  using store = openStore(stack);
  store
    .prepare("insert into oauth_flows values (?, 'fixture', ?, ?, '')")
    .run(userId, oauthState, Date.now() + 600_000);
  owned = {
    userId,
    conversationId: chat.id,
    waitingId: waiting.id,
    questionId,
    answerId,
    viewId,
    oauthState,
  };
});
test.afterAll(() => Promise.all([stack.stop(), server.stop(), provider.stop()]));

/** Runs `attempts`, which returns all that it was told, and checks that the owner lost nothing. */
async function expectNoHarm(attempts: () => Promise<unknown>) {
  const state = () => ({
    rows: rowsOf(stack, owned.userId),
    calls: server.paramsOf("tools/call").length,
    prompts: stack.model.requests.length,
    question: waiting.calls()[0].questions,
  });
  const before = state();
  const told = JSON.stringify(await attempts());
  for (const text of [
    SECRET,
    owned.viewId,
    owned.answerId,
    owned.conversationId,
    owned.questionId,
  ]) {
    expect(told).not.toContain(text);
  }
  expect(state()).toEqual(before);
}

async function callEach(cookie: string, cases: [string, [string, object]][]) {
  const tab = await tabOf(stack.url, cookie);
  const told = [];
  for (const [name, [expected, params]] of cases) {
    const heard = Promise.withResolvers();
    const ended = tab
      .call(name, params, (event) => heard.resolve(told.push(event)))
      .then(
        (result) => told.push(result) && "ok",
        (error) => told.push(error.message) && error.code,
      );
    const listens = expected === "listens" ? [heard.promise.then(() => "listens")] : [];
    expect.soft(await Promise.race([ended, ...listens]), name).toBe(expected);
  }
  // Something for the subscriptions to overhear, which changes nothing.
  await chat.call("conversation.rename", { id: chat.id, title: SECRET });
  await tab.call("conversations.list");
  tab.close();
  return told;
}

test("every socket method and every route has a case", () => {
  const { methods, routes } = stack.web.logs.find(({ msg }) => msg === "serving");
  const middleware = ["ALL /*", "ALL /api/account/*"];
  expect(new Set(Object.keys(methodCases(owned)))).toEqual(new Set(methods));
  expect(new Set([...Object.keys(routeCases(owned)), ...middleware])).toEqual(new Set(routes));
});

test("with no session, or a made-up one, there is no socket, no page and no private route", async () => {
  for (const cookie of [undefined, "casement.session_token=made.up"]) {
    await expect(tabOf(stack.url, cookie)).rejects.toThrow("401");
    const headers = {
      "x-casement-page": encodeURIComponent(
        JSON.stringify({ models: [], user: { id: owned.userId } }),
      ),
    };
    for (const path of [`/c/${chat.id}`, "/servers", "/people", "/_next/image"]) {
      const { location } = await ask(stack.url, path, { cookie, headers });
      expect(location).toBe(`${stack.url}/sign-in?next=${encodeURIComponent(path)}`);
    }
    expect((await ask(stack.url, "/sign-in", { cookie, headers })).text).not.toContain(
      owned.userId,
    );
  }
});

test("no route gives or changes anything of the owner's, for another person or for nobody", async () => {
  const { cookie } = await addPerson(stack.url, admin, "visitor");
  await expectNoHarm(async () => {
    const told = [];
    for (const [route, { path, body, statuses }] of Object.entries(routeCases(owned))) {
      const answers = [];
      for (const as of [{ cookie }, {}])
        answers.push(await ask(stack.url, path ?? route.split(" ")[1], { body, ...as }));
      expect
        .soft(
          answers.map(({ status }) => status),
          route,
        )
        .toEqual(statuses);
      told.push(answers);
    }
    return told;
  });
});

test("no socket method gives or changes anything of the owner's, for another person", async () => {
  const { cookie } = await addPerson(stack.url, admin, "other");
  await expectNoHarm(() => callEach(cookie, Object.entries(methodCases(owned))));
});

test("an admin has no more access to someone's conversations than anyone else", async () => {
  const cases = Object.entries(methodCases(owned)).filter(
    ([, [outcome]]) => outcome !== "forbidden",
  );
  await expectNoHarm(() => callEach(admin, cases));
});

test("each person has their own grants, copy of an app and sandbox origin", async () => {
  const other = await talkAs(stack.url, (await addPerson(stack.url, admin, "second")).cookie);
  const opened = async (talk: Talk) =>
    (await talk.call("view.open", { viewId: talk.calls()[0].id, maxAgeMs: 0 })).app;
  const owners = await opened(chat);

  server.resources[URI].text = "<p>Made for the second person</p>";
  await other.turn(() =>
    other.call("app.open", {
      conversationId: other.id,
      server: "fixture",
      tool: "show",
      input: {},
    }),
  );
  const others = await opened(other);
  expect(new URL(others.proxyUrl).origin).not.toBe(new URL(owners.proxyUrl).origin);
  const cached = [];
  await chat.call("view.open", { viewId: owned.viewId, maxAgeMs: 60_000 }, ({ app }) =>
    cached.push(app.html),
  );
  expect(cached).toEqual([owners.html]);

  stack.model.reply(callTool("granted"));
  await other.start("Use it");
  expect(await questionIn(other)).toMatchObject({ kind: "approval", tool: "granted" });
});

test("the owner's own ids still work, and removing the owner leaves nothing behind", async () => {
  const ending = await waiting.turn(() =>
    waiting.call("question.answer", { id: owned.questionId, answer: "allow" }),
  );
  expect([ending.outcome, server.callsTo("change").length]).toEqual(["done", 1]);

  expect(rowsOf(stack, owned.userId)).not.toEqual({});
  await (await tabOf(stack.url, admin)).call("people.remove", { id: owned.userId });
  expect(rowsOf(stack, owned.userId)).toEqual({});
});
