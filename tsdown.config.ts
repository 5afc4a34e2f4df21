import { defineConfig } from "tsdown";

/**
 * Bundles an app's entry, run from that app's folder. Node refuses TypeScript under
 * node_modules, and one file starts several times faster than a tree of modules.
 */
export default defineConfig({
  cwd: process.cwd(),
  entry: "src/main.ts",
  platform: "node",
  fixedExtension: false,
  dts: false,
  // Lets a package swap what it builds on demand in dev for the finished file.
  inputOptions: { resolve: { conditionNames: ["bundled"] } },
  // Its main file is UMD, whose `require` calls a bundler cannot follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  deps: {
    neverBundle: [/^next(\/|$)/, "better-sqlite3"],
    alwaysBundle: (id) => !/^(next(\/|$)|better-sqlite3$)/.test(id),
    onlyBundle: false,
  },
});
