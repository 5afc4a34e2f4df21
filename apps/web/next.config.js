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
  experimental: { agentUpgrade: false, turbopackFileSystemCacheForBuild: true },
};
