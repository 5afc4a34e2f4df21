import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { eventually, testHost } from "../testing/test-host.ts";

const program = {
  command: process.execPath,
  args: [join(import.meta.dirname, "../testing/stdio-server.ts")],
};

async function hostWithChild(entry = {}, options = {}) {
  const host = await testHost({ s: { ...program, ...entry } }, options);
  const call = async (name, input) => (await host.call("s", name, input)).structuredContent;
  return { host, call };
}

/** In a container without an init, an orphan that has ended stays listed, as a zombie. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test("a child gets a few basic variables and its own, and starts beside the file", async () => {
  const env = { PATH: "/bin", HOME: "/home/ann", OPENAI_API_KEY: "ours", DATABASE_URL: "ours" };
  const { host, call } = await hostWithChild({ env: { PORT: 1 } }, { env });
  const about = await call("about");
  expect(about.env).toEqual({ PATH: "/bin", HOME: "/home/ann", PORT: "1" });
  expect(about.cwd).toBe(realpathSync(host.folder));
});

test("a child that crashes is restarted, and its last words show without its secrets", async () => {
  const { host, call } = await hostWithChild({ env: { KEY: "hunter2hunter2" } });
  const { pid } = await call("about");
  await expect(call("crash")).rejects.toThrow(
    /code 3\.\nFatal: the key \[hidden\] is wrong.*may have run/,
  );
  expect((await call("about")).pid).not.toBe(pid);
  expect((await host.status("s")).error).toContain("Fatal");
  expect(host.logged.join()).not.toMatch(/Fatal|hunter2/);
});

test("a child that cannot start is tried less and less often, however much it is called", async () => {
  const host = await testHost({
    s: { command: "sh", args: ["-c", "echo >> starts; exit 1"] },
    typo: { command: "npx -y some-server" },
  });
  await expect(host.connection("typo")).rejects.toThrow(
    'was not found. Arguments belong in "args"',
  );
  await expect(host.connection("s")).rejects.toThrow("exited with code 1");
  const began = Date.now();
  for (let calls = 0; calls < 3; calls++) await host.connection("s").catch(() => {});
  expect(Date.now() - began).toBeGreaterThan(500);
  expect(readFileSync(join(host.folder, "starts"), "utf8").length).toBeLessThan(10);
});

test("a 20 MB message arrives whole, and one past the limit is refused", async () => {
  const { call } = await hostWithChild();
  expect((await call("long", { length: 20e6 })).text).toHaveLength(20e6);
  await expect(call("long", { length: MAX_MESSAGE_BYTES })).rejects.toMatchObject({
    code: "too-large",
  });
  expect(await call("long", { length: 1 })).toEqual({ text: "x" });
});

test("neither a child nor its own children outlive the host, whether closed or killed", async () => {
  const { host, call } = await hostWithChild();
  const script = `
    import { StdioTransport } from "./stdio-transport.ts";
    const transport = new StdioTransport(${JSON.stringify(program)});
    transport.onmessage = ({ result }) => process.send(result.structuredContent);
    await transport.start();
    await transport.send({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "linger" } });`;
  const killed = spawn(process.execPath, ["--input-type=module", "-e", script], {
    cwd: import.meta.dirname,
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  onTestFinished(() => void killed.kill());
  const [[theirs], ours] = await Promise.all([once(killed, "message"), call("linger")]);
  const pids = [...theirs.pids, ...ours.pids];
  expect(pids.filter(isRunning)).toHaveLength(4);

  killed.kill("SIGKILL");
  await host.servers.close();
  await eventually(() => pids.filter(isRunning)).toEqual([]);
});
