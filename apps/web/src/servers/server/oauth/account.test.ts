import { Agent } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { GAPS } from "../../../live/bus.ts";
import { fixtureServer, said } from "../testing/fixture-server.ts";
import { startSignInService } from "../testing/sign-in-service.ts";
import { eventually, testHost } from "../testing/test-host.ts";
import { createFetch } from "../transport/create-fetch.ts";

const ann = { id: "ann", isAdmin: false };

async function setUp(options) {
  const service = await startSignInService();
  onTestFinished(service.stop);
  const server = await fixtureServer({ intercept: service.guard });
  const entries = { s: { url: server.url, headers: { "X-Tenant": "acme" } } };
  const host = await testHost(entries, options);
  await expect(host.connection("s")).rejects.toThrow("needs you to sign in");
  const begin = () => host.run("servers.signIn", { server: "s" });
  const another = (more) => testHost(entries, { db: host.db, ...more });
  return { service, server, host, begin, another };
}

async function signedIn(options) {
  const setup = await setUp(options);
  await setup.host.visit(await setup.begin());
  await setup.host.connection("s");
  await eventually(setup.server.listeners).toBe(1);
  return setup;
}

test("tokens are one user's, and show in neither the store, the log nor the page", async () => {
  const { service, host } = await signedIn();
  expect(await host.call("s", "echo")).toEqual(said("echo"));
  expect(await host.status("s")).toMatchObject({ state: "ready", account: "in" });
  const [row] = await host.db.selectFrom("oauth_credentials").selectAll().execute();
  const visible = JSON.stringify([row, atob(row.sealed), host.logged, await host.overview()]);
  for (const token of service.issued) expect(visible).not.toContain(token);
  for (const headers of service.requests) expect(headers).not.toHaveProperty("x-tenant");

  await host.db
    .insertInto("oauth_credentials")
    .values({ ...row, user_id: "ann" })
    .execute();
  await expect(host.as(ann).connection("s")).rejects.toThrow("needs you to sign in");
});

test("a restarted host is still signed in, unless its secret or the server's address changed", async () => {
  const { service, host, another } = await signedIn();
  service.expireAccessTokens();
  expect(await (await another()).call("s", "echo")).toEqual(said("echo"));
  await expect((await another({ secret: "x".repeat(32) })).connection("s")).rejects.toThrow(
    "sign in",
  );

  const impostor = await fixtureServer();
  await (await testHost({ s: { url: impostor.url } }, { db: host.db })).connection("s");
  for (const { headers } of impostor.received) expect(headers).not.toHaveProperty("authorization");
});

test("short-lived tokens are refreshed once, however many calls and replicas need one", async () => {
  const { service, server, host, another } = await signedIn();
  const replica = await another({ bus: host.bus });
  await replica.connection("s");
  await eventually(server.listeners).toBe(2);
  for (const round of [1, 2, 3]) {
    service.expireAccessTokens();
    await Promise.all([host, replica, host, replica].map((each) => each.call("s", "echo")));
    expect([service.refreshes, server.count("tools/call")]).toEqual([round, 4 * round]);
  }
});

test("a sign-in outlasts an outage of the service, but not its refusal", async () => {
  const { service, host } = await signedIn();
  service.expireAccessTokens();
  service.down = true;
  await expect(host.call("s", "echo")).rejects.toThrow("sign-in service");
  service.down = false;
  await eventually(() => host.call("s", "echo").catch(String)).toEqual(said("echo"));

  service.expireAccessTokens();
  service.expireRefreshTokens();
  await expect(host.call("s", "echo")).rejects.toThrow("needs you to sign in");
  await eventually(() => host.status("s")).toMatchObject({ state: "sign-in", account: "out" });
});

test("a call that needs a wider scope asks, and goes on by itself after the sign-in", async () => {
  const { server, host } = await signedIn();
  await expect(host.call("s", "write")).rejects.toThrow("more permissions");
  expect(await host.status("s")).toMatchObject({ state: "ready", account: "more" });

  async function onElicit({ url }) {
    expect(new URL(url).searchParams.get("scope")).toBe("read write");
    await host.visit(url);
    return new Promise(() => {});
  }
  expect(await host.call("s", "write", {}, { onElicit })).toEqual(said("write"));
  expect(server.count("tools/call")).toBe(1);
});

test("a sign-in ends on any replica, once, and only for the user who began it", async () => {
  const { host, begin, another } = await setUp();
  const page = await begin();
  expect((await host.as(ann).visit(page)).status).toBe(400);
  const replica = await another({ bus: host.bus });
  expect((await replica.visit(page)).headers.get("location")).toBe("/servers");
  await eventually(host.names).toEqual(["echo"]);
  expect((await host.visit(page)).status).toBe(400);
});

test("a refusal, a false issuer and a sign-in page off the web are each named", async () => {
  const { service, host, begin } = await setUp();
  service.refuseUser = true;
  await host.visit(await begin());
  expect((await host.status("s")).error).toBe("The sign-in was not completed (access_denied).");
  service.metadata = { issuer: `${service.url}/other` };
  await expect(begin()).rejects.toThrow("Issuer mismatch");
  service.metadata = { authorization_endpoint: "file:///sign-in" };
  await expect(begin()).rejects.toThrow("not a web address");
});

test("signing out revokes the tokens, on a replica that missed the news too", async () => {
  const { service, host, another } = await signedIn();
  const cutOff = await another();
  await cutOff.connection("s");
  await host.run("servers.signOut", { server: "s" });
  expect(service.revoked).toEqual([service.issued[1]]);
  await expect(host.call("s", "echo")).rejects.toThrow("needs you to sign in");
  cutOff.bus.publish(GAPS, null);
  await eventually(() => cutOff.status("s")).toMatchObject({ state: "sign-in" });
});

test("only a server's own origin counts as the operator's choice", async () => {
  const seen = new Set();
  const fetch = createFetch(new Agent());
  const fetchFor = (source) => (url, init) => {
    seen.add(`${source} ${new URL(url).origin}`);
    return fetch(url, init);
  };
  const { service, server, host } = await signedIn({ fetchFor });
  const added = await fixtureServer();
  await host.run("servers.add", { name: "added", url: added.url });
  await host.connection("added");
  expect([...seen]).toEqual([
    `file ${server.origin}`,
    `discovered ${service.url}`,
    `browser ${added.origin}`,
  ]);
});

test("a client's secret goes only to the issuer that the entry names", async () => {
  const { service, server } = await setUp();
  const oauth = { clientId: "mine", clientSecret: "secret", issuer: "https://issuer.example.com" };
  const host = await testHost({
    user: { url: server.url, oauth },
    machine: { url: server.url, oauth: { ...oauth, grant: "client_credentials" } },
  });
  await expect(host.connection("machine")).rejects.toThrow("Authorization server mismatch");
  await expect(host.connection("user")).rejects.toThrow("sign in");
  expect(await host.run("servers.signIn", { server: "user" })).toContain("client_id=registered");
  for (const headers of service.requests) expect(headers).not.toHaveProperty("authorization");
});

test("a host on https names itself by its metadata document", async () => {
  const { service, host, begin } = await setUp({ webUrl: "https://chat.example.com" });
  service.metadata = { client_id_metadata_document_supported: true };
  const asked = new URL(await begin()).searchParams;
  expect(asked.get("client_id")).toBe("https://chat.example.com/api/oauth/client.json");
  expect(
    await (await host.servers.publicRoutes.request("/oauth/client.json")).json(),
  ).toMatchObject({
    client_id: asked.get("client_id"),
    redirect_uris: [asked.get("redirect_uri")],
  });
});
