import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { type Cluster, startCluster } from "../replicas/cluster.ts";
import { ROOT } from "../support/find-program.ts";
import { callTool, forever, say, wait } from "../support/model-script.ts";
import { startStack } from "../support/stack.ts";
import {
  ACCOUNTS_ENV,
  ADMIN,
  addPerson,
  ask,
  createFirstAdmin,
  type Host,
  PASSWORD,
  printedLink,
  signIn,
  tabOf,
  talkAs,
  tokenOf,
} from "./people.ts";

const TURNS_PER_MINUTE = 4;

let cluster: Cluster;
let a: Host;
let b: Host;
let admin: string;

test.describe.configure({ mode: "serial" });
test.beforeAll(async () => {
  cluster = await startCluster({}, { ...ACCOUNTS_ENV, TURNS_PER_MINUTE: String(TURNS_PER_MINUTE) });
  [a, b] = [cluster.a, cluster.b].map(({ direct }) => ({ url: cluster.url, direct }));
});
test.afterAll(() => cluster.stop());
test.beforeEach(() => cluster.model.reset());

const closes = ({ socket }) => expect.poll(() => socket.readyState).toBe(socket.CLOSED);
const asAdmin = async (method: string, params: object) =>
  (await tabOf(a, admin)).call(method, params);

/** Someone with a view, whose answer is being written on replica b. */
async function busyOnB(name: string) {
  const person = await addPerson(a, admin, name);
  const chat = await talkAs(b, person.cookie);
  cluster.model.reply(callTool("showDashboard")).reply(say("Thinking"), wait(forever));
  await chat.start("Hello");
  await expect.poll(() => cluster.model.requests).toHaveLength(2);
  return { ...person, chat };
}

async function expectCutOff({ chat, cookie }) {
  await closes(chat);
  await expect.poll(() => cluster.model.requests[1].aborted).toBe(true);
  await expect(tabOf(b, cookie)).rejects.toThrow("401");
}

test("of many who race with each replica's setup token on the other replica, one becomes admin", async () => {
  const tokens = [tokenOf(await printedLink(cluster.b)), tokenOf(await printedLink(cluster.a))];
  const answers = await Promise.all(
    [0, 1, 0, 1].map((side, n) =>
      ask([a, b][side], "/api/account/setup", {
        body: { ...ADMIN, email: `admin${n}@example.com`, token: tokens[side] },
      }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403, 403, 403]);
  admin = answers.find(({ status }) => status === 200).cookie;
  for (const host of [a, b])
    expect(await (await tabOf(host, admin)).call("people.list")).toHaveLength(1);
});

test("signing out on one replica closes that session's sockets and stops turns on the other", async () => {
  const person = await busyOnB("leaver");
  const phone = await talkAs(b, await signIn(a, person), person.chat.id);
  await person.chat.call("app.message", {
    viewId: person.chat.calls()[0].id,
    content: [{ type: "text", text: "Queued" }],
  });

  const ending = await phone.turn(() =>
    ask(a, "/api/account/sign-out", { body: {}, cookie: person.cookie }),
  );
  expect(ending.outcome).toBe("stopped");
  await expectCutOff(person);

  // The queue is in order, so the first message would come before this one.
  await phone.turn(() =>
    phone.call("app.message", {
      viewId: phone.calls()[0].id,
      content: [{ type: "text", text: "Later" }],
    }),
  );
  expect(cluster.model.lastRequest.raw).toContain("Later");
  expect(cluster.model.lastRequest.raw).not.toContain("Queued");
});

test("a reset cuts the person off everywhere, and its link brings them back to their conversation", async () => {
  const person = await busyOnB("forgetful");
  const stale = await asAdmin("people.reset", { id: person.id });
  await expectCutOff(person);
  const old = await ask(b, "/api/account/sign-in", {
    body: { email: person.email, password: PASSWORD },
  });
  expect(old.status).toBe(403);

  const redeem = ({ link }) =>
    ask(b, "/api/account/redeem", { body: { token: tokenOf(link), password: "a new password" } });
  const fresh = await asAdmin("people.reset", { id: person.id });
  expect((await redeem(stale)).status).toBe(403);
  const tab = await tabOf(a, (await redeem(fresh)).cookie);
  expect(await tab.call("conversations.list")).toMatchObject([{ id: person.chat.id }]);
});

test("removing a person cuts them off everywhere", async () => {
  const person = await busyOnB("removed");
  await asAdmin("people.remove", { id: person.id });
  await expectCutOff(person);
});

test("sign-in and the model are rate-limited across replicas", async () => {
  const { email, cookie } = await addPerson(a, admin, "eager");
  const body = { email, password: "a wrong guess" };
  const guesses = await Promise.all(
    Array.from({ length: 12 }, (_, n) => ask([a, b][n % 2], "/api/account/sign-in", { body })),
  );
  expect(guesses.filter(({ status }) => status === 429)).toHaveLength(2);

  const chats = [await talkAs(a, cookie), await talkAs(b, cookie)];
  cluster.model.reply(callTool("showDashboard"));
  for (let n = 0; n < TURNS_PER_MINUTE; n++) await chats[n % 2].say("Hello");
  await expect(chats[1].start("Once more")).rejects.toMatchObject({ code: "rate-limited" });
  const request = {
    maxTokens: 1,
    messages: [{ role: "user", content: { type: "text", text: "Hi" } }],
  };
  await expect(
    chats[0].call("view.sample", { viewId: chats[0].calls()[0].id, request }),
  ).rejects.toMatchObject({ code: "rate-limited" });
  expect((await (await talkAs(b, admin)).say("Others are not held up")).outcome).toBe("done");
});

test("an admin who loses the role loses its socket and the links that they made", async () => {
  const { id, cookie } = await addPerson(a, admin, "deputy", true);
  const tab = await tabOf(b, cookie);
  const { link } = await tab.call("people.invite", { email: "friend@example.com", isAdmin: true });
  await asAdmin("people.setAdmin", { id, isAdmin: false });
  await closes(tab);
  await expect((await tabOf(b, cookie)).call("people.list")).rejects.toThrow("Only admins");
  expect((await ask(b, "/api/account/link", { body: { token: tokenOf(link) } })).status).toBe(403);
});

test("an admin is always left, even if two remove each other at once", async () => {
  const first = {
    id: (await ask(a, "/api/account/session", { cookie: admin })).json.id,
    cookie: admin,
  };
  await expect(asAdmin("people.remove", { id: first.id })).rejects.toThrow("another admin");
  const second = await addPerson(a, admin, "rival", true);
  const tabs = [await tabOf(a, first.cookie), await tabOf(b, second.cookie)];
  await Promise.allSettled([
    tabs[0].call("people.remove", { id: second.id }),
    tabs[1].call("people.remove", { id: first.id }),
  ]);
  const sessions = await Promise.all(
    [first, second].map(({ cookie }) => ask(a, "/api/account/session", { cookie })),
  );
  expect(sessions.map(({ status }) => status).sort()).toEqual([200, 401]);
});

test("sessions, passwords and links survive a copy from SQLite to PostgreSQL", async () => {
  const stack = await startStack({ env: ACCOUNTS_ENV });
  try {
    const cookie = await createFirstAdmin(stack.url, stack.web);
    const { link } = await (await tabOf(stack.url, cookie)).call("people.invite", {
      email: "kim@example.com",
    });
    await stack.web.stop();
    const env = { ...stack.env, DATABASE_URL: cluster.postgres.createDatabase() };
    execFileSync(process.execPath, [join(ROOT, "apps/web/dist/copy-store.js")], {
      cwd: stack.dir,
      env,
    });
    stack.web.options.env = env;
    await stack.web.start();

    expect(await (await tabOf(stack.url, cookie)).call("people.list")).toHaveLength(2);
    await signIn(stack.url);
    const body = { token: tokenOf(link), name: "Kim", password: PASSWORD };
    expect((await ask(stack.url, "/api/account/redeem", { body })).status).toBe(200);
  } finally {
    await stack.stop();
  }
});
