import { expect, test } from "@playwright/test";
import { button, converse } from "../support/chat-page.ts";
import { callTool } from "../support/model-script.ts";
import { useApps } from "./support/apps.ts";
import { probeHtml } from "./support/probe.ts";

const world = useApps(() => ({
  shop: {
    apps: {
      plain: {},
      missing: { resource: null },
      mistyped: { resource: { mimeType: "text/plain" } },
      crashing: { html: "<h1>Half drawn</h1>\n<script>startApp()</script>" },
      still: { html: "<h1>Just a page</h1>" },
      grumbling: { html: probeHtml({ body: "<script>throw new Error('Harmless')</script>" }) },
      reaching: { ui: { csp: { connectDomains: ["*"] } } },
    },
  },
}));

/** What the model reads, on a new turn, as the last call's result. */
async function toldNextTurn(page) {
  await converse(page, "Did I see it?");
  return world.stack.model.lastRequest.messages.findLast(({ role }) => role === "tool").text;
}

const reported = (cause) =>
  expect.poll(() => world.stack.web.output).toMatch(new RegExp(`"cause":"${cause}"`));

test("a missing resource shows the cause, the fix and the text; the model is told until Retry works", async ({
  page,
}) => {
  const probe = await world.ask(page, callTool("missing"));
  await expect(probe.section.getByRole("alert")).toContainText(
    /no resource ui:\/\/missing.*resourceUri/,
  );
  await expect(probe.section).toContainText("missing ran");
  await reported("missing");
  expect(await toldNextTurn(page)).toMatch(/^missing ran.*The user saw no view.*no such resource/s);

  world.servers.shop.resources["ui://missing"] = { text: probeHtml() };
  await button(probe.section, "Retry").click();
  await probe.hears("tool-result");
  await expect(probe.section.getByRole("alert")).toHaveCount(0);
  expect(await toldNextTurn(page)).toBe("missing ran");
  expect(world.servers.shop.callsTo("missing")).toHaveLength(1);
});

test("a wrong MIME type is named, with the right one", async ({ page }) => {
  const probe = await world.ask(page, callTool("mistyped"));
  await expect(probe.section.getByRole("alert")).toContainText(
    /wrong MIME type.*text\/plain.*text\/html;profile=mcp-app/,
  );
  await expect(probe.section).toContainText("mistyped ran");
});

test("a script error at the start is shown, but a view that lives on is left alone", async ({
  page,
}) => {
  const still = await world.ask(page, callTool("still"));
  const heading = (probe) => probe.inside.getByRole("heading");
  await expect(heading(still)).toBeVisible();
  const grumbling = await world.show(page, "grumbling");

  const crashing = await world.ask(page, callTool("crashing"));
  await expect(crashing.section.getByRole("alert")).toContainText("startApp is not defined");
  await expect(crashing.section).toContainText("crashing ran");
  await expect(page.locator("section[data-view] [role=alert]")).toHaveCount(1);
  await expect(grumbling.frame).toBeVisible();
  await reported("script");
  expect(await toldNextTurn(page)).toContain("its script failed");

  await button(crashing.section, "Show anyway").click();
  await expect(heading(crashing)).toBeVisible();
});

test("a blocked request names the address, the field that would allow it, and a refused declaration", async ({
  page,
}) => {
  const probe = await world.show(page, "reaching");
  await probe.run(() => {
    new Image().src = "https://cdn.invalid/logo.png";
    return fetch("https://api.invalid/data").catch(() => {});
  });
  await expect(probe.section).toContainText(
    /https:\/\/api\.invalid was blocked\.[^.]*\.ui\.csp\.connectDomains/,
  );
  await expect(probe.section).toContainText(
    /https:\/\/cdn\.invalid was blocked\.[^.]*\.ui\.csp\.resourceDomains/,
  );
  await expect(probe.section).toContainText("It declares *, which is not an origin");
});

test("an unreachable sandbox is explained to the user and the model, and Retry recovers", async ({
  page,
}) => {
  await world.stack.sandbox.stop();
  const probe = await world.ask(page, callTool("plain"));
  await expect(probe.section.getByRole("alert")).toContainText(
    /sandbox cannot be reached.*SANDBOX_URL/,
  );
  await expect(probe.section).toContainText("plain ran");
  await reported("sandbox");
  expect(await toldNextTurn(page)).toContain("the sandbox could not be reached");

  await world.stack.sandbox.start();
  await button(probe.section, "Retry").click();
  await probe.hears("tool-result");
  expect(await probe.run(() => origin)).not.toBe("null");
});
