import { createRequire } from "node:module";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };

test("the package pins the very versions that the host is built with", () => {
  const fromHost = createRequire(new URL("../../apps/web/", import.meta.url));
  for (const [name, version] of Object.entries(manifest.dependencies)) {
    expect(`${name}@${version}`).toBe(`${name}@${fromHost(`${name}/package.json`).version}`);
  }
});

test("the root manifest holds nothing that npm cannot install", () => {
  const ranges = Object.values({ ...manifest.dependencies, ...manifest.devDependencies });
  expect(ranges.filter((range) => /^(workspace|catalog):/.test(range))).toEqual([]);
});
