import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "../../support/chromium.ts";

const DISABLED_FEATURES = [
  // Each new window would spend seconds of processor time on its own toolbar, amid a sample.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "PreloadTopChromeWebUI",
  // This list replaces Playwright's, which keeps these from calling out.
  "AimEnabled",
  "AutofillServerCommunication",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "Translate",
];

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({ ...chromiumOptions, args: [`--disable-features=${DISABLED_FEATURES}`] });
