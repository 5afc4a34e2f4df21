import type { NextConfig } from "next";

export default {
  agentRules: false,
  devIndicators: false,
  poweredByHeader: false,
  // `pnpm typecheck` does this, and far sooner.
  typescript: { ignoreBuildErrors: true },
  experimental: { agentUpgrade: false, turbopackFileSystemCacheForBuild: true },
} satisfies NextConfig;
