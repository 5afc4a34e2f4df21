import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { eventually, testHost } from "../../servers/server/testing/test-host.ts";
import { guardFetch } from "./guard-fetch.ts";

async function listen(answer = (_request, response) => response.end("inside")) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  const seen = { port, url: `http://127.0.0.1:${port}`, connections: 0 };
  server.on("connection", () => seen.connections++);
  return seen;
}

function guard(...allowed) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  return guardFetch(allowed, stop.signal);
}

const SPELLINGS =
  "127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 １２７。０。０。１ [::ffff:127.0.0.1] LOCALHOST";

test.each(["browser", "discovered"])(
  "a %s address opens no private connection, however it is spelled",
  async (source) => {
    const inside = await listen();
    const fetch = guard()(source);
    for (const host of SPELLINGS.split(" ")) {
      for (const scheme of ["http", "https"]) {
        await expect(fetch(`${scheme}://${host}:${inside.port}`)).rejects.toThrow(
          "ALLOWED_PRIVATE_HOSTS",
        );
      }
    }
    expect(inside.connections).toBe(0);
  },
);

test("an address from mcp.json, or one that the operator lists, is reached", async () => {
  const { port } = await listen();
  for (const fetch of [
    guard()("file"),
    guard("localhost")("browser"),
    guard("127.0.0.0/8")("discovered"),
  ]) {
    expect(await (await fetch(`http://localhost:${port}`)).text()).toBe("inside");
  }
});

test("a server added in the browser is told why it is refused", async () => {
  const inside = await listen();
  const host = await testHost({}, { fetchFor: guard() });
  await host.run("servers.add", { name: "added", url: inside.url });
  await eventually(async () => (await host.status("added")).error).toContain(
    "ALLOWED_PRIVATE_HOSTS",
  );
  expect(inside.connections).toBe(0);
});

test("a server from mcp.json leads to no other private address, by redirect or by OAuth discovery", async () => {
  const inside = await listen();
  const challenge = (response, metadata) =>
    response.writeHead(401, { "www-authenticate": `Bearer resource_metadata="${metadata}"` }).end();
  const redirecting = await listen((_, response) =>
    response.writeHead(307, { location: inside.url }).end(),
  );
  const metadataInside = await listen((_, response) => challenge(response, inside.url));
  const serviceInside = await listen(({ url }, response) =>
    url === "/metadata"
      ? response.end(
          JSON.stringify({ resource: serviceInside.url, authorization_servers: [inside.url] }),
        )
      : challenge(response, `${serviceInside.url}/metadata`),
  );
  const entries = Object.entries({ redirecting, metadataInside, serviceInside }).map(
    ([name, { url }]) => [name, { url }],
  );
  const host = await testHost(Object.fromEntries(entries), { fetchFor: guard() });
  async function signIn(server) {
    await eventually(async () => (await host.status(server)).state).toBe("sign-in");
    return host.run("servers.signIn", { server });
  }

  await eventually(async () => (await host.status("redirecting")).state).toBe("down");
  await expect(signIn("serviceInside")).rejects.toThrow("ALLOWED_PRIVATE_HOSTS");
  // The SDK passes over metadata that it cannot fetch, and tries the server's own origin.
  await expect(signIn("metadataInside")).rejects.toThrow("would not register");
  expect(inside.connections).toBe(0);
});
