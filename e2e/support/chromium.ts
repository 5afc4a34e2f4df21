import { programPath } from "./find-program.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The browser as people have it. With none on PATH, Playwright uses its own build. */
export const chromiumOptions = { executablePath: programPath(...NAMES) };

/** The same engine without windows, in which a new page costs far less. */
export const headlessShellOptions = {
  executablePath: programPath("chromium-headless-shell", ...NAMES),
};
