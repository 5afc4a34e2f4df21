import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

// An old and untidy program: it prints a banner, and dies of any first message but `initialize`.
console.log("Starting up…");

const tools = {
  about: () => ({ pid: process.pid, env: process.env, cwd: process.cwd() }),
  long: ({ length }) => ({ text: "x".repeat(length) }),
  crash() {
    console.error(`Fatal: the key ${process.env.KEY} is wrong`);
    process.exit(3);
  },
  /** Starts a helper. Neither of the two will leave when asked to. */
  linger() {
    const stay = "process.on('SIGTERM', () => {}); setTimeout(() => {}, 60_000)";
    process.on("SIGTERM", () => {});
    return { pids: [process.pid, spawn(process.execPath, ["-e", stay]).pid] };
  },
};
const methods = {
  initialize: () => ({
    protocolVersion: "2024-11-05",
    capabilities: { tools: {} },
    serverInfo: { name: "old", version: "1" },
  }),
  "tools/list": () => ({
    tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: "object" } })),
  }),
  "tools/call": (params) => ({
    content: [],
    structuredContent: tools[params.name](params.arguments),
  }),
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  console.log(JSON.stringify({ jsonrpc: "2.0", id, result: methods[method](params) }));
}
