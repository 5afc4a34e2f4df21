import { defineConfig } from "@playwright/test";
import { chromiumOptions, headlessShellOptions } from "./support/chromium.ts";

// These depend on the whole browser's processes and privacy rules.
const ISOLATION = "isolation/*.spec.ts";

export default defineConfig({
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: {
    launchOptions: headlessShellOptions,
    actionTimeout: 20_000,
    locale: "en-US",
    screenshot: "only-on-failure",
  },
  // The longest first, so that both workers end together.
  projects: [
    { name: "deploy", testMatch: "deploy/*.spec.ts" },
    { name: "isolation", testMatch: ISOLATION, use: { launchOptions: chromiumOptions } },
    { name: "app", testMatch: "**/*.spec.ts", testIgnore: ["deploy/*.spec.ts", ISOLATION] },
  ],
});
