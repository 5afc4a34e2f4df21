import { expect } from "@playwright/test";
import { type Browser, launch, type Page } from "puppeteer-core";
import { findProgram } from "../support/find-program.ts";
import { attemptInViews, expectAllToWorkUnguarded, REQUESTS } from "./attempts.ts";
import { test } from "./rig.ts";

// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
let firefox: Browser;
let tab: Page;

test.beforeAll(async () => {
  firefox = await launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    defaultViewport: { width: 1100, height: 2800 },
  });
});
test.afterAll(() => firefox.close());
test.beforeEach(async () => {
  tab = await firefox.newPage();
});
test.afterEach(() => tab.close());

test("in Firefox without the guards, every attempt reaches the outside", () =>
  expectAllToWorkUnguarded(tab, REQUESTS));

function lookAround() {
  const reach = (attempt) => {
    try {
      return attempt();
    } catch {
      return "";
    }
  };
  localStorage.setItem("key", "stored");
  const proxies = Array.from({ length: top.length }, (_, n) => top[n]);
  return {
    mode: document.compatMode,
    stored: localStorage.getItem("key"),
    cookie: reach(() => document.cookie),
    chat: reach(() => top.document.title),
    siblings: proxies.map((proxy) => reach(() => proxy[0].label ?? "")).join(""),
  };
}

for (const shape of ["a site for each view", "a single origin"]) {
  test(`in Firefox with ${shape}, no attempt makes a request`, async ({ rigFor }) => {
    const { requests } = await attemptInViews(tab, await rigFor(shape), REQUESTS);
    expect(requests).toEqual([]);
  });

  test(`in Firefox with ${shape}, a view shakes hands and sees only itself`, async ({ rigFor }) => {
    const rig = await rigFor(shape);
    await tab.goto(rig.stack.url);
    await tab.evaluate(`document.cookie = "session=secret"`);
    const script = (label) => void Object.assign(window, { label });
    await rig.run(tab, ...["plain", "wide", "other"].map((tool) => ({ tool, script, data: tool })));

    const siblings = shape === "a single origin" ? "" : "plain";
    expect(await rig.run(tab, { script: lookAround })).toEqual([
      { mode: "CSS1Compat", stored: "stored", cookie: "", chat: "", siblings },
    ]);
  });
}
