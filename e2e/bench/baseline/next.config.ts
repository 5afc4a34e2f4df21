import type { NextConfig } from "next";

export default {
  agentRules: false,
  typescript: { ignoreBuildErrors: true },
  experimental: { agentUpgrade: false },
} satisfies NextConfig;
