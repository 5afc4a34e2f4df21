// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how mcp.json names a variable
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { entrySchema } from "./entry-schema.ts";
import { parseConfig } from "./parse-config.ts";

const ROOT = join(import.meta.dirname, "../../../../../..");
const url = "https://example.com/mcp";
const bundled = { name: "dashboard", source: "bundled", trust: true, target: { url } };
const env = { TOKEN: "t0ken", EMPTY: "" };
const parse = (text, folder = ROOT) => parseConfig(Buffer.from(text), { env, folder, bundled });
const one = (entry, folder) => parse(JSON.stringify({ mcpServers: { s: entry } }), folder)[0];

test("a file as an editor on Windows leaves it reads like a clean one", () => {
  const messy = `\uFEFF// Mine\r\n{ "inputs": [], "servers": {\r\n /* one */ "s": { "type": "http", "url": "${url}", "gallery": true, },\r\n }, }\r\n`;
  expect(parse(messy)).toEqual([one({ url })]);
});

test.each(["", " \n", "{}", "// Nothing yet", '{"$schema": "x"}'])("%j lists no server", (text) => {
  expect(parse(text)).toEqual([]);
});

test.each([
  ['{"mcpServers": {\n  "a": {} "b": {}}}', "comma expected at line 2, column 11"],
  ['{"s": {"url": "https://example.com"}}', 'must look like { "mcpServers"'],
  ["[]", "must look like"],
  ['{"servers": []}', "must map names to servers"],
  ["[".repeat(100_000), "nested too deeply"],
  [Buffer.from("\uFEFF{}", "utf16le"), "not UTF-8"],
])("a file that cannot be read says why (%#)", (text, cause) => {
  expect(() => parse(text)).toThrow(cause);
});

test("variables are filled in, in each host's spelling", () => {
  const args = [
    "${TOKEN}",
    "a${env:TOKEN}b",
    "${NONE:-x}",
    "${EMPTY:-y}",
    "${EMPTY}",
    "$TOKEN",
    "${1}",
  ];
  expect(one({ command: "c", args }).target.args).toEqual([
    "t0ken",
    "at0kenb",
    "x",
    "y",
    "",
    "$TOKEN",
    "${1}",
  ]);
  expect(one({ url, auth: { CLIENT_ID: "${TOKEN}", scopes: ["a", "b"] } })).toMatchObject({
    target: { oauth: { clientId: "t0ken", scope: "a b" } },
    secrets: ["t0ken"],
  });
});

test("an editor's file finds its workspace, and the .env file there", () => {
  const workspace = mkdtempSync(join(tmpdir(), "casement-config-"));
  onTestFinished(() => rmSync(workspace, { recursive: true }));
  mkdirSync(join(workspace, ".vscode"));
  writeFileSync(join(workspace, ".env"), "\uFEFFA=1\r\nB=2\r\n");
  const entry = { command: "c", envFile: "${workspaceFolder}/.env", env: { B: 3 } };
  expect(one(entry, join(workspace, ".vscode")).target).toMatchObject({
    cwd: workspace,
    env: { A: "1", B: "3" },
  });
});

test.each([
  [{}, 'needs "url" or "command"'],
  ["npx", "must be an object"],
  [{ url, command: "c" }, "has both"],
  [{ url, type: "stdio" }, 'needs "command"'],
  [{ url, type: "ws" }, '"type"'],
  [{ url: "example.com/mcp" }, '"url": must start with http'],
  [{ url: "https://ann:pw@example.com" }, "user name or password"],
  [{ url, trust: "false" }, '"trust"'],
  [{ url, headers: { "X-Key": "a\nb" } }, "X-Key"],
  [{ url, headers: { "X-Key": "${MISSING}" } }, "MISSING is not set"],
  [{ url, oauth: { grant: "client_credentials" } }, "needs clientId"],
  [{ command: "c", args: "-y x" }, '"args"'],
  [{ command: "c", cwd: "nowhere" }, "no folder nowhere"],
  [{ command: "c", env: { KEY: "${input:key}" } }, "prompt of VS Code"],
])("the entry %j is named with its fault, and its neighbour loads", (bad, cause) => {
  expect(parse(JSON.stringify({ mcpServers: { bad, good: { url } } }))).toMatchObject([
    { name: "bad", state: "invalid", error: expect.stringContaining(cause) },
    { name: "good", target: { url }, trust: false },
  ]);
});

test("a name that is used twice is a fault, not a silent choice", () => {
  const [entry] = parse(`{"mcpServers": {"s": {"url": "${url}"},\n"s": {"url": "${url}"}}}`);
  expect(entry.error).toMatch(/second time at line 2/);
});

test("the bundled server can be adjusted, and is not trusted once it is replaced", () => {
  const dashboard = (entry) => parse(JSON.stringify({ mcpServers: { dashboard: entry } }))[0];
  expect(dashboard({ strictCsp: true })).toMatchObject({ ...bundled, strictCsp: true });
  expect(dashboard({ disabled: true })).toMatchObject({ state: "disabled" });
  expect(dashboard({ url: "https://example.org" })).toMatchObject({ source: "file", trust: false });
});

test("no value in an entry keeps its neighbour from loading", async () => {
  const entry = fc.dictionary(fc.constantFrom(...Object.keys(entrySchema.shape)), fc.jsonValue());
  await fc.assert(
    fc.property(fc.oneof(entry, fc.jsonValue()), (odd) => {
      expect(parse(JSON.stringify({ servers: { odd, good: { url } } }))[1].target.url).toBe(url);
    }),
    { seed: 1 },
  );
});

test("mcp.example.json has no fault", () => {
  const entries = parse(readFileSync(join(ROOT, "mcp.example.json")));
  expect(entries.length).toBeGreaterThan(1);
  expect(entries.filter((entry) => entry.error)).toEqual([]);
});

test("mcp.schema.json describes what is read (vitest -u rewrites it)", async () => {
  const list = z.record(z.string(), entrySchema.meta({ id: "server" })).optional();
  const file = z.object({ mcpServers: list, servers: list }).meta({
    title: "Casement's MCP servers",
    allowComments: true,
    allowTrailingCommas: true,
  });
  const schema = z.toJSONSchema(file, { io: "input", target: "draft-7" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    join(ROOT, "mcp.schema.json"),
  );
});
