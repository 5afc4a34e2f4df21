import { expect } from "@playwright/test";
import { attemptInViews, expectAllToWorkUnguarded, REQUESTS, SIDE_CHANNELS } from "./attempts.ts";
import { SHAPES, test } from "./rig.ts";

const attempts = { ...REQUESTS, ...SIDE_CHANNELS };

// Tall enough for every view to be live at once.
test.use({ viewport: { width: 1100, height: 2800 } });

test("without the guards, every attempt reaches the outside", ({ page }) =>
  expectAllToWorkUnguarded(page, attempts));

for (const shape of Object.keys(SHAPES)) {
  test(`with ${shape}, no attempt makes a request or even a connection`, async ({
    page,
    rigFor,
  }) => {
    const rig = await rigFor(shape);
    expect(await attemptInViews(page, rig, attempts)).toEqual({ requests: [], contacts: [] });
    expect(page.url()).toContain(rig.stack.url);
    expect(page.context().pages()).toHaveLength(1);
  });
}
