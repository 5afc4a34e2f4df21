import { expect, test } from "@playwright/test";
import { answers, button, views } from "../support/chat-page.ts";
import { callTool } from "../support/model-script.ts";
import { useApps } from "./support/apps.ts";
import { AUTO_RESIZE, Probe, probeHtml } from "./support/probe.ts";

const SAVES = `probe.handlers["ui/resource-teardown"] = () =>
  probe.request("ui/set-view-state", { state: { savedOnTeardown: true } });`;

const world = useApps(() => ({
  shop: {
    apps: {
      tall: {
        html: probeHtml({
          body: `<style>body{margin:0}</style><div style="height:500px"><input aria-label="Note"></div>`,
          script: AUTO_RESIZE + SAVES,
        }),
      },
    },
  },
}));

test("an empty proxy is warmed before any call, and the first view takes it over", async ({
  page,
}) => {
  await world.open(page);
  const warm = page.locator("iframe");
  await expect(warm).toHaveCount(2);
  await warm.evaluateAll((frames) => {
    for (const frame of frames) frame.dataset.warmed = "";
  });
  for (const proxy of await warm.all()) {
    await expect(proxy.contentFrame().frameLocator("iframe").locator("body")).toBeEmpty();
  }

  const probe = await world.show(page, "tall");
  await expect(probe.frame).toHaveAttribute("data-warmed");
});

test("only views near the viewport or in use are live; the rest keep their height and state", async ({
  page,
}) => {
  const used = await world.show(page, "tall");
  await used.inside.getByLabel("Note").click();
  await page.keyboard.type("Unsaved");
  const idle = await world.show(page, "tall");
  const docked = await world.show(page, "tall");
  await button(docked.section, "Dock beside the chat").click();
  const heightOf = async ({ section }) => (await section.boundingBox()).height;
  await expect.poll(() => idle.height()).toBe(500);
  const height = await heightOf(idle);

  await world.ask(page, ...Array.from({ length: 8 }, () => callTool("tall")));
  await expect(answers(page).last()).toContainText("Done.");
  const last = Probe.on(page, 10);
  await last.section.scrollIntoViewIfNeeded();
  await last.hears("tool-result");
  await expect(idle.frame).toHaveCount(0);
  expect(await heightOf(idle)).toBe(height);
  await expect(docked.frame).toHaveCount(1);
  await expect(used.inside.getByLabel("Note")).toHaveValue("Unsaved");

  await idle.section.scrollIntoViewIfNeeded();
  await idle.hears("tool-result");
  expect((await idle.context()).viewState).toEqual({ savedOnTeardown: true });

  await page.reload();
  await last.hears("tool-result");
  await expect.poll(() => heightOf(idle)).toBe(height);
  expect(await views(page).locator("iframe").count()).toBeLessThan(5);
});
