import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { testHost } from "../../servers/server/testing/test-host.ts";
import { peopleMethods } from "./people-methods.ts";
import { insertPerson } from "./person-rows.ts";

const PROGRAM = join(import.meta.dirname, "../../servers/server/testing/stdio-server.ts");

test("removing a person ends the server that ran for them, and nobody else's", async () => {
  const host = await testHost({ child: { command: process.execPath, args: [PROGRAM] } });
  const add = async (name, isAdmin) => ({
    id: await insertPerson(host.db, { email: `${name}@example.com`, name, isAdmin }),
    isAdmin,
  });
  const pidOf = async (user) => (await host.as(user).call("child", "about")).structuredContent.pid;
  const [admin, leaver] = [await add("admin", true), await add("leaver", false)];
  const [kept, ended] = await Promise.all([pidOf(admin), pidOf(leaver)]);

  const methods = peopleMethods({ db: host.db, bus: host.bus, log: { info() {} } });
  await methods["people.remove"].run({ id: leaver.id }, { user: admin });
  await vi.waitFor(() => expect(() => process.kill(ended, 0)).toThrow("ESRCH"), 20_000);
  expect(await pidOf(admin)).toBe(kept);
});
