import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "@playwright/test";
import { ACCOUNTS_ENV, ask, signIn } from "../accounts/people.ts";
import { ROOT } from "../support/find-program.ts";
import { startPostgres } from "../support/postgres.ts";
import { type Stack, startStack } from "../support/stack.ts";
import { talk } from "../support/talk.ts";

const STORES = join(import.meta.dirname, "stores");
const formats = readdirSync(STORES).flatMap((name) => name.match(/^.*(?=\.db$)/) ?? []);

let stack: Stack;
let postgres: Awaited<ReturnType<typeof startPostgres>>;
test.beforeAll(async () => {
  [stack, postgres] = await Promise.all([startStack({ env: ACCOUNTS_ENV }), startPostgres()]);
});
test.afterAll(() => Promise.all([stack.stop(), postgres.stop()]));

async function restoreSqlite(file: string) {
  await stack.web.stop();
  const dataDir = join(stack.dir, "data");
  rmSync(dataDir, { recursive: true });
  mkdirSync(dataDir);
  copyFileSync(file, join(dataDir, "casement.db"));
}

const copyStore = (DATABASE_URL: string) =>
  spawnSync(process.execPath, [join(ROOT, "apps/web/dist/copy-store.js")], {
    cwd: stack.dir,
    env: { DATABASE_URL },
    encoding: "utf8",
  });

/** Starts the host on a store, and checks everything that record-store.ts put into it. */
async function expectToOpenWhole(format: string, DATABASE_URL = "") {
  stack.web.options.env = { ...stack.env, DATABASE_URL };
  await stack.web.restart();
  const cookie = await signIn(stack.url);
  const stranger = await signIn(stack.url, { email: "member@example.com" });
  const path = "/api/conversations/recorded/export.json";
  const recorded = JSON.parse(readFileSync(join(STORES, `${format}.json`), "utf8"));
  expect((await ask(stack.url, path, { cookie })).json).toMatchObject(recorded);
  expect((await ask(stack.url, path, { cookie: stranger })).status).toBe(404);

  const chat = await talk(stack.url, { id: "recorded", headers: { cookie } });
  expect(await chat.call("conversations.list", { search: "NAÏVE paid" })).toMatchObject([
    { id: "recorded" },
  ]);
  const viewId = recorded.calls[0].id;
  expect((await chat.call("view.open", { viewId, maxAgeMs: 0 })).state).toEqual({ kept: true });
  const overviews = chat.subscribe("servers.watch");
  const { servers } = await chat.until(() => overviews[0]);
  expect(servers).toContainEqual(expect.objectContaining({ name: "shop", state: "off" }));
  return chat;
}

async function expectToGoOn(chat) {
  expect((await chat.say("And now?")).outcome).toBe("done");
  for (const text of ["Invoice 7", "Paid 12 €", "From the view", "Selected: noon"]) {
    expect(stack.model.lastRequest.raw).toContain(text);
  }
}

for (const format of formats) {
  test(`a SQLite store of ${format} opens whole, and so does a backup taken while it runs`, async () => {
    await restoreSqlite(join(STORES, `${format}.db`));
    await expectToOpenWhole(format);
    const backup = join(stack.dir, `${format}-backup.db`);
    const running = new DatabaseSync(join(stack.dir, "data/casement.db"));
    running.exec(`VACUUM INTO '${backup}'`);
    running.close();

    await restoreSqlite(backup);
    await expectToGoOn(await expectToOpenWhole(format));
  });

  test(`a store of ${format} is copied into PostgreSQL once, and survives a dump and restore`, async () => {
    await restoreSqlite(join(STORES, `${format}.db`));
    const [copy, restored] = [postgres.createDatabase(), postgres.createDatabase()];
    expect(copyStore(copy)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("messages: 4"),
    });
    expect(copyStore(copy)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Nothing was copied"),
    });

    const dump = join(stack.dir, "backup.dump");
    execFileSync(postgres.tool("pg_dump"), ["--format=custom", `--file=${dump}`, copy]);
    execFileSync(postgres.tool("pg_restore"), ["--no-owner", `--dbname=${restored}`, dump]);
    await expectToGoOn(await expectToOpenWhole(format, restored));
  });
}

test("a store from a later release is refused, and says why", async () => {
  await restoreSqlite(join(STORES, `${formats[0]}.db`));
  const later = new DatabaseSync(join(stack.dir, "data/casement.db"));
  later.exec("INSERT INTO kysely_migration VALUES ('9999-later', '2099-01-01T00:00:00.000Z')");
  later.close();
  stack.web.options.env = stack.env;
  await expect(stack.web.start()).rejects.toThrow("written by a later release");
});
