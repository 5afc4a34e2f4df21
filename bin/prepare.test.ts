import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("a global install from git, which npm would leave broken, is refused with the way out", () => {
  const cwd = mkdtempSync(join(tmpdir(), "_cacache-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const { status, stderr } = spawnSync(
    process.execPath,
    [join(import.meta.dirname, "prepare.js")],
    {
      cwd,
      env: { npm_config_global: "true" },
      encoding: "utf8",
    },
  );
  expect(stderr).toContain("install the tarball");
  expect(status).toBe(1);
});
