import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/chromium.ts";

export default defineConfig({
  testMatch: "**/*.spec.ts",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: {
    launchOptions: chromiumOptions,
    actionTimeout: 20_000,
    locale: "en-US",
    screenshot: "only-on-failure",
  },
});
