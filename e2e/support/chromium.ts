import { programPath } from "./find-program.ts";

export const chromiumOptions = {
  // Undefined means Playwright's own build.
  executablePath: programPath("chromium", "chromium-browser", "google-chrome"),
};
