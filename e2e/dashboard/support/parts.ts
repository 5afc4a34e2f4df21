import { expect, type FrameLocator, type Locator } from "@playwright/test";

export const figure = (view: FrameLocator, card: string) =>
  view.getByRole("group", { name: card }).locator("data");

/** Drags the mouse between two shares of a chart's width. */
export async function dragAcross(chart: Locator, from: number, to: number) {
  await expect(chart.locator("canvas")).toBeVisible();
  const area = chart.getByRole("slider");
  const { width } = await area.boundingBox();
  await area.dragTo(area, {
    sourcePosition: { x: width * from, y: 30 },
    targetPosition: { x: width * to, y: 30 },
  });
}

export async function expectRefreshToCount(view: FrameLocator) {
  const before = await figure(view, "Requests").getAttribute("value");
  await view.getByRole("button", { name: "Refresh" }).click();
  await expect(figure(view, "Requests")).not.toHaveAttribute("value", before);
}
