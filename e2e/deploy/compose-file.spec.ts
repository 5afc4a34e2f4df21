import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { freshClone, scratchFolder } from "./support/checkout.ts";
import { Compose, composeConfig } from "./support/compose.ts";
import { contextFilter } from "./support/dockerfile.ts";

let dir: string;
let project: string;
test.beforeAll(() => {
  dir = scratchFolder();
  project = freshClone(join(dir, "casement"));
});
test.afterAll(() => rmSync(dir, { recursive: true }));

test("with no edits there are six services, and only web and sandbox are published, on loopback", () => {
  const { secrets, ...services } = composeConfig(project).services;
  expect(Object.keys(services).join(" ")).toBe("mcp-server postgres prometheus sandbox valkey web");
  const published = Object.entries({ secrets, ...services }).flatMap(([name, { ports = [] }]) =>
    ports.map((port) => `${name} ${port.host_ip}:${port.published}`),
  );
  expect(published).toEqual(["sandbox 127.0.0.1:3001", "web 127.0.0.1:3000"]);
  expect(services.sandbox.environment).toEqual({
    WEB_URL: "http://localhost:3000",
    SANDBOX_URL: "http://*.localhost:3001",
  });
  expect(services.web.environment.TRUSTED_PROXIES).toBe("");
});

test("every file and build stage that it names exists", () => {
  const { services } = composeConfig(project, { COMPOSE_PROFILES: "tls" });
  for (const { build, volumes = [] } of Object.values(services)) {
    for (const { type, source } of volumes)
      expect(type !== "bind" || existsSync(source), source).toBe(true);
    if (!build) continue;
    const dockerfile = readFileSync(join(build.context, build.dockerfile), "utf8");
    expect(dockerfile).toContain(` AS ${build.target}\n`);
  }
});

test("services share a network with those they call, and the sandbox with Caddy alone", () => {
  const { services } = composeConfig(project, { COMPOSE_PROFILES: "tls" });
  const neighbours = (name) =>
    Object.keys(services).filter(
      (other) =>
        other !== name &&
        Object.keys(services[other].networks ?? {}).some((net) => net in services[name].networks),
    );
  expect(neighbours("sandbox")).toEqual(["caddy"]);
  expect(neighbours("postgres")).toEqual(["valkey", "web"]);
  expect(neighbours("web")).toEqual(["caddy", "mcp-server", "postgres", "prometheus", "valkey"]);
  expect(neighbours("mcp-server")).toContain("prometheus");
});

test("no secret in .env reaches the sandbox or an image", () => {
  const secrets = { OPENAI_API_KEY: "hunter2", CASEMENT_SECRET: "hunter2", MY_TOKEN: "hunter2" };
  const { web, sandbox } = composeConfig(project, secrets).services;
  expect(web.environment).toMatchObject({ OPENAI_API_KEY: "hunter2", MY_TOKEN: "hunter2" });
  expect(JSON.stringify(sandbox)).not.toMatch(/hunter2|secret|volumes/i);

  const files = [".env", "apps/web/.env.local", "mcp.json", "data/secret", "deploy/certs/web.key"];
  expect([...files, "package.json"].filter(contextFilter(project))).toEqual(["package.json"]);
});

test("secrets are made once, differ between installations, and give way to those in .env", async () => {
  async function generate(name, dotEnv) {
    const compose = new Compose(join(dir, name));
    await compose.up(composeConfig(project, dotEnv), ["secrets"]);
    const read = (volume) =>
      Object.fromEntries(
        readdirSync(compose.volume(volume)).map((file) => [
          file,
          readFileSync(compose.volume(volume, file), "utf8").replace(/@.*/, ""),
        ]),
      );
    return { web: read("web-secrets"), dashboard: read("mcp-server-secrets") };
  }

  const first = await generate("one");
  expect(first.dashboard).toEqual({ "mcp-token": first.web["mcp-token"] });
  const other = Object.values((await generate("two")).web);
  for (const secret of Object.values(first.web)) {
    expect(secret).toMatch(/[\da-f]{64}$/);
    expect(other).not.toContain(secret);
  }
  const given = await generate("one", { CASEMENT_SECRET: "from-the-laptop" });
  expect(given.web).toEqual({ ...first.web, "casement-secret": "from-the-laptop" });
  expect(await generate("one")).toEqual(first);
});

test("the tls profile without its addresses says what is missing", async () => {
  const config = composeConfig(project, { COMPOSE_PROFILES: "tls" });
  config.services.caddy.depends_on = {};
  await expect(new Compose(join(dir, "tls")).up(config, ["caddy"])).rejects.toThrow(
    /\nThe tls profile needs WEB_URL and SANDBOX_URL, both https:\/\/, in .env.\n$/,
  );
});
