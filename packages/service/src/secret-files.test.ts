import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { readSettings } from "./read-settings.ts";

const dir = mkdtempSync(join(tmpdir(), "casement-"));
afterAll(() => rmSync(dir, { recursive: true }));

function file(name, content) {
  writeFileSync(join(dir, name), content);
  return join(dir, name);
}

const schema = z.object({ MCP_TOKEN: z.string().optional(), SSL_CERT: z.string().optional() });

test("a secret is read from its file, however an editor saved it", () => {
  const MCP_TOKEN_FILE = file("windows", "\uFEFFhunter2\r\n");
  expect(readSettings(schema, { MCP_TOKEN_FILE })).toEqual({ MCP_TOKEN: "hunter2" });
});

test("other programs' _FILE variables are left alone", () => {
  expect(readSettings(schema, { SSL_CERT_FILE: file("cert", "pem") })).toEqual({});
});

test("a process does not open the file of a secret that it has no setting for", () => {
  expect(readSettings(schema, { CASEMENT_SECRET_FILE: join(dir, "absent") })).toEqual({});
});

test.each([
  [{ MCP_TOKEN_FILE: "hunter2" }, "MCP_TOKEN_FILE names a file that cannot be read (ENOENT)."],
  [{ MCP_TOKEN_FILE: file("empty", "\n") }, "MCP_TOKEN_FILE names an empty file."],
  [
    { MCP_TOKEN_FILE: file("utf-16", Buffer.from("\uFEFFhunter2", "utf16le")) },
    "MCP_TOKEN_FILE names a file that cannot be read (not UTF-8).",
  ],
  [
    { MCP_TOKEN: "one", MCP_TOKEN_FILE: file("two", "two") },
    "MCP_TOKEN and MCP_TOKEN_FILE are both set. Keep one.",
  ],
])("a secret that cannot be told for sure is refused by name (%#)", (env, message) => {
  expect(() => readSettings(schema, env)).toThrow(expect.objectContaining({ message }));
});
