import { expect } from "@playwright/test";
import { views } from "../support/chat-page.ts";
import { SHAPES, test } from "./rig.ts";

test.use({ viewport: { width: 800, height: 1600 } });

const idle = () => "idle";

/** Lists the views on the page whose document this one can read, itself among them. */
function readableViews() {
  return Array.from({ length: top.length }, (_, n) => top[n]).flatMap((proxy) => {
    try {
      return proxy[0].label ?? [];
    } catch {
      return [];
    }
  });
}

const labelled = (label) => {
  window.label = label;
  localStorage.setItem(label, "stored");
};

for (const shape of Object.keys(SHAPES)) {
  test(`with ${shape}, a view cannot enter one of another server or policy`, async ({
    page,
    rigFor,
  }) => {
    const rig = await rigFor(shape);
    await page.goto(rig.stack.url);
    const siblings = ["plain", "wide", "other"].map((tool) => ({
      tool,
      script: labelled,
      data: tool,
    }));
    await rig.run(page, ...siblings);

    const [readable] = await rig.run(page, { script: readableViews });
    // The control: the same reach succeeds where server and policy are the same.
    expect(readable).toEqual(shape === "a single origin" ? [] : ["plain"]);
  });
}

/** Sends a sibling's proxy to an address, then fetches through whatever page arrives there. */
async function borrowThroughSibling({ path, query, target }) {
  const sibling = Array.from({ length: top.length }, (_, n) => top[n]).find((proxy) => {
    try {
      return proxy[0].label === "victim";
    } catch {
      return false;
    }
  });
  const address = new URL(path + sibling.location.search + query, sibling.location);
  sibling.eval(`setTimeout(() => location.assign("${address}"))`);
  while (sibling.location.href !== address.href)
    await new Promise((resolve) => setTimeout(resolve, 10));
  return sibling.fetch(target).then(
    () => "fetched",
    () => "entered, and blocked",
  );
}

for (const shape of ["a site for each view", "subdomains of one site"]) {
  test(`with ${shape}, no other sandbox page lends a view a wider policy`, async ({
    page,
    rigFor,
  }) => {
    const rig = await rigFor(shape);
    await page.goto(rig.stack.url);
    const target = `${rig.declared.url}/borrowed`;
    const borrow = async (path, query = "") => {
      await rig.run(page, { script: labelled, data: "victim" });
      return (
        await rig.run(page, { script: borrowThroughSibling, data: { path, query, target } })
      )[0];
    };

    // The control: the trick does put a view in charge of the page that arrives.
    expect(await borrow("/", "&again")).toBe("entered, and blocked");
    expect(await borrow("/", `&connectDomains=${rig.declared.url}`)).toBe("threw SecurityError");
    expect(await borrow("/healthz")).toBe("threw SecurityError");
    expect(await borrow("/missing")).toBe("threw SecurityError");
    expect(rig.declared.requests).not.toContain("/borrowed");
  });
}

test("a proxy that is reloaded, or sent to a wider one's address, gets no view", async ({
  page,
  rigFor,
}) => {
  const rig = await rigFor("a site for each view");
  await page.goto(rig.stack.url);
  await rig.run(page, { script: idle }, { script: idle }, { script: idle, tool: "wide" });
  const frames = await views(page).locator("iframe").elementHandles();
  const [first, second, wide] = await Promise.all(frames.map((frame) => frame.contentFrame()));

  // Chromium's connection allowlist would stop the view itself, so the test does it in its place.
  await first.goto(first.url());
  await second.goto(wide.url());
  await rig.run(page, { script: idle });
  const shown = (proxy) => proxy.evaluate(() => frames[0].document.body.hasChildNodes());
  expect(await Promise.all([first, second, wide].map(shown))).toEqual([false, false, true]);
});
