import { glob, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const HINT = "//# allFunctionsCalledOnLoad\n";

/**
 * V8 compiles a function on its first call, on the main thread, and that was half of the page's
 * work between Send and the first view. Told so, it compiles a script in the background as it
 * downloads. Other browsers see a comment.
 *
 * @param {{ distDir: string }} build
 */
async function hintCompilation({ distDir }) {
  for await (const file of glob("static/chunks/**/*.js", { cwd: distDir })) {
    const path = join(distDir, file);
    await writeFile(path, HINT + (await readFile(path, "utf8")));
  }
}

// JavaScript, because Next reads this at every start and would load its compiler for TypeScript.
/** @type {import("next").NextConfig} */
export default {
  agentRules: false,
  devIndicators: false,
  logging: { incomingRequests: false },
  poweredByHeader: false,
  // `pnpm typecheck` does this, and far sooner.
  typescript: { ignoreBuildErrors: true },
  turbopack: { resolveAlias: { "@ai-sdk/gateway": { browser: "./without-gateway.js" } } },
  compiler: { runAfterProductionCompile: hintCompilation },
  experimental: { agentUpgrade: false, turbopackFileSystemCacheForBuild: true },
};
