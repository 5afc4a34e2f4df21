import { defineConfig } from "@playwright/test";
import { chromiumOptions, headlessShellOptions } from "./support/chromium.ts";

// These depend on the whole browser's processes, permissions and privacy rules.
const WHOLE_BROWSER = ["isolation/*.spec.ts", "views/resources.spec.ts"];

export default defineConfig({
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  // The report names a test that needed this as flaky, and that is a fault to fix.
  retries: process.env.CI ? 1 : 0,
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
    { name: "whole-browser", testMatch: WHOLE_BROWSER, use: { launchOptions: chromiumOptions } },
    { name: "app", testMatch: "**/*.spec.ts", testIgnore: ["deploy/*.spec.ts", ...WHOLE_BROWSER] },
  ],
});
