import type { Locator, Page } from "@playwright/test";

/** The colour that the user sees near an element's lower right corner, as RGBA. */
export async function colorAt(page: Page, element: Locator) {
  const { x, y, width, height } = await element.boundingBox();
  const clip = { x: x + width - 30, y: y + height - 20, width: 1, height: 1 };
  const png = [...(await page.screenshot({ clip }))];
  return page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
    return [...context.getImageData(0, 0, 1, 1).data];
  }, png);
}
