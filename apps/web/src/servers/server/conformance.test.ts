import { execFile } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "./testing/fixture-server.ts";
import { startHost } from "./testing/start-host.ts";

const SUITE = "../../../node_modules/@modelcontextprotocol/conformance/dist/index.js";

/** Does what a user would: lists the server, signs in when asked to, and calls every tool. */
async function play({ scenario, url, given }) {
  const oauth = {
    clientId: given.client_id,
    clientSecret: given.client_secret,
    privateKey: given.private_key_pem,
    algorithm: given.signing_algorithm,
    clientMetadataUrl: "https://conformance-test.local/client-metadata.json",
    grant: scenario.includes("client-credentials") ? "client_credentials" : undefined,
  };
  const host = await startHost({ tested: { url, oauth } });
  async function onElicit(request) {
    if (request.mode === "url") await host.visit(request.url);
    return { action: "accept", content: {} };
  }
  try {
    const connection = await host.connection("tested").catch(async () => {
      await host.visit(await host.run("servers.signIn", { server: "tested" }));
      return host.connection("tested");
    });
    for (const name of connection.tools.keys()) {
      await host.call("tested", name, name === "add_numbers" ? { a: 2, b: 3 } : {}, { onElicit });
    }
  } finally {
    await host.stop();
  }
}

test("the official client scenarios pass, but for cross-app access", async () => {
  const results = mkdtempSync(join(tmpdir(), "casement-conformance-"));
  onTestFinished(() => rmSync(results, { recursive: true }));
  const gaveUp = [];
  let turn = Promise.resolve();
  const { origin } = await serve(async (request, response) => {
    const task = await json(request);
    turn = turn.then(() => play(task)).catch(() => void gaveUp.push(task.scenario));
    await turn;
    response.writeHead(gaveUp.includes(task.scenario) ? 500 : 200).end();
  });

  const command = `"${process.execPath}" testing/conformance-client.ts ${origin}`;
  const suite = [SUITE, "client", "--suite", "all", "--timeout", "120000", "-o", results];
  const args = ["--import", "./testing/loopback-only.ts", ...suite, "--command", command];
  await new Promise((done) => execFile(process.execPath, args, { cwd: import.meta.dirname }, done));

  const files = globSync("**/checks.json", { cwd: results });
  const failing = files.filter((file) =>
    JSON.parse(readFileSync(join(results, file), "utf8"))
      // A busy machine reconnects late. Reconnecting early is the fault that it cannot cause.
      .filter(({ id, details }) => id !== "client-sse-retry-timing" || details.tooEarly !== false)
      .some(({ status }) => status === "FAILURE" || status === "WARNING"),
  );
  expect(files).toHaveLength(26);
  expect(failing).toEqual([expect.stringContaining("cross-app-access")]);
  // These two are about a client that knows when to stop.
  expect(gaveUp.filter((name) => !name.includes("cross-app-access")).sort()).toEqual([
    "auth/resource-mismatch",
    "auth/scope-retry-limit",
  ]);
}, 150_000);
