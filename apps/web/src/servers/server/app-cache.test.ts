import { expect, test } from "vitest";
import { MAX_HTML_BYTES } from "./limits.ts";
import { APP_TYPE, tool } from "./testing/fixture-server.ts";
import { eventually, hostWith } from "./testing/test-host.ts";

const uri = "ui://app";
const fresh = () => Date.now() + 1;

async function hostWithApp(content, resources = []) {
  const setup = await hostWith({
    tools: [tool("show", { _meta: { ui: { resourceUri: uri } } })],
    resources,
    "resources/read": () => ({ contents: [{ uri, mimeType: APP_TYPE, ...content }] }),
  });
  await eventually(() => setup.connection.cachedApp(uri)).toBeDefined();
  return setup;
}

test("an app is fetched on connecting, and a later read shows changed HTML", async () => {
  const content = { text: "<p>one" };
  const { server, connection } = await hostWithApp(content);
  const first = await connection.readApp(uri, 0);
  expect([first.html, server.count("resources/read")]).toEqual(["<p>one", 1]);

  content.text = "<p>two";
  await eventually(() => Date.now()).toBeGreaterThan(Date.now());
  const since = Date.now();
  const [second] = await Promise.all([
    connection.readApp(uri, since),
    connection.readApp(uri, since),
  ]);
  expect([second.html, server.count("resources/read")]).toEqual(["<p>two", 2]);
  expect(second.hash).not.toBe(first.hash);
  expect(connection.cachedApp(uri)).toEqual(second);
});

test("a blob is UTF-8, and the listing's policy applies until the content has its own", async () => {
  const content = { blob: Buffer.from("大阪 naïve 🎉").toString("base64") };
  const { connection } = await hostWithApp(content, [
    { uri, name: "a", _meta: { ui: { from: "list" } } },
  ]);
  expect(connection.cachedApp(uri)).toMatchObject({ html: "大阪 naïve 🎉", ui: { from: "list" } });
  content._meta = { ui: { from: "content" } };
  expect((await connection.readApp(uri, fresh())).ui).toEqual({ from: "content" });
});

test("a resource that cannot be an app says why", async () => {
  const content = { text: "<p>" };
  const { server, connection } = await hostWithApp(content);
  const faultWith = (change) => {
    Object.assign(content, change);
    return connection.readApp(uri, fresh()).then(
      () => "none",
      ({ data }) => data.fault,
    );
  };
  expect(await faultWith({ mimeType: 'Text/HTML; charset=utf-8; profile="mcp-app"' })).toBe("none");
  expect(await faultWith({ text: " \n" })).toBe("empty");
  expect(await faultWith({ text: "x".repeat(MAX_HTML_BYTES + 1) })).toBe("too-large");
  expect(await faultWith({ text: "<p>", mimeType: "text/html" })).toBe("mime-type");
  server["resources/read"] = () => Promise.reject({ code: -32002, message: "No" });
  expect(await faultWith({})).toBe("missing");
});
