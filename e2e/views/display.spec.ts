import { expect, test } from "@playwright/test";
import { answers, button, composer, converse } from "../support/chat-page.ts";
import { useApps } from "./support/apps.ts";
import { AUTO_RESIZE, probeHtml } from "./support/probe.ts";

const ALL_MODES = ["inline", "fullscreen", "pip"];
const COUNTER = `<button onclick="this.textContent++">0</button>`;
const sized = (body) => ({ html: probeHtml({ body, script: AUTO_RESIZE }) });

const world = useApps(() => ({
  shop: {
    apps: {
      plain: { tool: { title: "Plain app" } },
      counter: { ...sized(COUNTER), ui: { availableDisplayModes: ALL_MODES } },
      legacy: { html: probeHtml({ capabilities: { availableDisplayModes: ["inline", "pip"] } }) },
      eager: { ui: { availableDisplayModes: ALL_MODES, preferredDisplayMode: "fullscreen" } },
      exclusive: { ui: { availableDisplayModes: ["fullscreen", "hologram"] } },
      box: sized(`<style>body{margin:0}</style><div style="height:123px"></div>`),
      growing: sized(`<div style="height:100vh"></div>`),
      shrinking: sized(`<style>body{margin:0}</style><div style="height:90vh"></div>`),
      bare: { html: probeHtml({ body: "" }), ui: { prefersBorder: false } },
    },
  },
}));

const modeOf = (probe) => expect.poll(async () => (await probe.context()).displayMode);
const requestMode = async (probe, mode) =>
  (await probe.request("ui/request-display-mode", { mode })).result.mode;

test.describe("in Osaka", () => {
  test.use({ locale: "en-GB", timezoneId: "Asia/Tokyo" });

  test("a view is told its whole context, and each change of theme and width as it happens", async ({
    page,
  }) => {
    const probe = await world.show(page, "plain");
    const widthNow = async () => Math.round((await probe.frame.boundingBox()).width);
    const wide = await widthNow();
    const { styles, ...context } = await probe.context();
    expect(context).toEqual({
      toolInfo: { id: expect.any(String), tool: expect.objectContaining({ title: "Plain app" }) },
      theme: "light",
      displayMode: "inline",
      availableDisplayModes: ALL_MODES,
      containerDimensions: { width: wide, maxHeight: 2000 },
      locale: "en-GB",
      timeZone: "Asia/Tokyo",
      userAgent: expect.stringMatching(/^Casement\//),
      platform: "web",
      deviceCapabilities: { touch: false, hover: expect.any(Boolean) },
      safeAreaInsets: { top: 0, right: 0, bottom: 0, left: 0 },
      viewState: null,
    });
    expect(Object.keys(styles.variables)).toHaveLength(76);
    expect(styles.variables["--color-text-primary"]).toMatch(/^light-dark\(/);
    const loadedFonts = await probe.run(async ({ context }) => {
      document.head.appendChild(document.createElement("style")).append(context.styles.css.fonts);
      const faces = await document.fonts.load(`1em ${context.styles.variables["--font-sans"]}`);
      return faces.map(({ status }) => status);
    });
    expect(loadedFonts).toEqual(["loaded"]);

    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(() => probe.heard("host-context-changed")).toContainEqual({ theme: "dark" });

    const widths = () =>
      probe.run(({ context }) => [context.containerDimensions.width, innerWidth]);
    await page.setViewportSize({ width: 420, height: 720 });
    await expect.poll(widthNow).toBeLessThan(420);
    await expect.poll(widths).toEqual([await widthNow(), await widthNow()]);
    await page.setViewportSize({ width: 1280, height: 720 });
    await expect.poll(widths).toEqual([wide, wide]);
  });
});

test("an inline frame follows its content both ways, up to the maximum", async ({ page }) => {
  const probe = await world.show(page, "box");
  for (const [content, frame] of [
    [123, 123],
    [900, 900],
    [50_000, 2000],
    [60, 60],
  ]) {
    await probe.run(
      (_, px) => document.querySelector("div").style.setProperty("height", `${px}px`),
      content,
    );
    await expect.poll(() => probe.height()).toBe(frame);
  }
});

test("a page sized by its viewport settles, neither growing nor shrinking for ever", async ({
  page,
}) => {
  for (const app of ["growing", "shrinking"]) {
    const probe = await world.show(page, app);
    const settledHeight = await probe.run(async () => {
      for (let still = 0, last = 0; still < 30; last = innerHeight) {
        await new Promise(requestAnimationFrame);
        still = innerHeight === last ? still + 1 : 0;
        await new Promise(requestAnimationFrame);
      }
      return innerHeight;
    });
    expect(settledHeight).toBeGreaterThan(200);
    expect(settledHeight).toBeLessThan(500);
  }
});

test("a counter survives every display mode, and the composer stays usable in fullscreen", async ({
  page,
}) => {
  const probe = await world.show(page, "counter");
  const counter = probe.inside.getByRole("button");
  await counter.click();
  const inlineHeight = await probe.height();

  expect(await requestMode(probe, "fullscreen")).toBe("fullscreen");
  await modeOf(probe).toBe("fullscreen");
  const { width, height } = await probe.frame.boundingBox();
  expect(height).toBeGreaterThan(450);
  expect((await probe.context()).containerDimensions).toEqual({
    width: Math.round(width),
    height: Math.round(height),
  });
  await composer(page).click();
  await converse(page, "Still here");
  await expect(answers(page)).toHaveCount(2);
  await page.keyboard.press("Escape");
  await modeOf(probe).toBe("inline");

  await button(probe.section, "Fullscreen").click();
  await counter.click();
  await page.keyboard.press("Escape");
  await modeOf(probe).toBe("inline");
  expect(await requestMode(probe, "fullscreen"), "it cannot take the screen back").toBe("inline");

  await button(probe.section, "Picture in picture").click();
  await modeOf(probe).toBe("pip");
  await counter.click();

  await button(probe.section, "Dock beside the chat").click();
  await modeOf(probe).toBe("inline");
  await counter.click();
  const [docked, box] = [await probe.frame.boundingBox(), await composer(page).boundingBox()];
  expect(docked.x).toBeGreaterThanOrEqual(box.x + box.width);

  await button(probe.section, "Undock").click();
  await expect.poll(() => probe.height()).toBe(inlineHeight);
  await expect(counter).toHaveText("4");
  expect(await probe.heard("tool-input")).toHaveLength(1);
});

test("a view gets only the modes that it declared, in its resource or its handshake", async ({
  page,
}) => {
  const legacy = await world.show(page, "legacy");
  await expect(button(legacy.section, "Picture in picture")).toBeVisible();
  await expect(button(legacy.section, "Fullscreen")).toHaveCount(0);
  expect(await requestMode(legacy, "fullscreen")).toBe("inline");
  expect(await requestMode(legacy, "pip")).toBe("pip");
  expect(await requestMode(legacy, "fullscreen")).toBe("pip");

  const silent = await world.show(page, "plain");
  await expect(button(silent.section, "Picture in picture")).toHaveCount(0);
  expect(await requestMode(silent, "pip")).toBe("pip");
  await modeOf(legacy).toBe("inline");

  const exclusive = await world.show(page, "exclusive");
  expect(await requestMode(exclusive, "inline")).toBe("fullscreen");
  await button(exclusive.section, "Leave fullscreen").click();
  await button(exclusive.section, "Open").click();
  await exclusive.hears("tool-result");
  await modeOf(exclusive).toBe("fullscreen");
});

test("preferredDisplayMode opens a fresh call, but not the same view after a reload", async ({
  page,
}) => {
  const probe = await world.show(page, "eager");
  expect(await probe.run(({ host }) => host.hostContext.displayMode)).toBe("fullscreen");
  await page.reload();
  await probe.hears("tool-result");
  expect(await requestMode(probe, "fullscreen")).toBe("inline");
});

test("in dark mode a transparent view has no backdrop, and no border if it wants none", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const probe = await world.show(page, "bare");
  await expect(probe.section).toHaveCSS("border-top-color", "rgba(0, 0, 0, 0)");
  const { x, y } = await probe.frame.boundingBox();
  const patch = (left) => page.screenshot({ clip: { x: left, y: y + 100, width: 4, height: 4 } });
  await expect.poll(async () => (await patch(x + 50)).equals(await patch(x - 12))).toBe(true);
});
