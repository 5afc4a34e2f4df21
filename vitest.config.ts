import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.{ts,tsx}", "bin/**/*.test.ts"],
    testTimeout: 30_000,
    hookTimeout: 60_000,
  },
});
