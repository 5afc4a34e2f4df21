import { expect, type Page } from "@playwright/test";
import { button, insideView, views } from "./chat-page.ts";

/** From the start page, with no model. */
export async function openDashboard(page: Page) {
  await page
    .getByRole("main")
    .getByRole("button", { name: /dashboard/i })
    .first()
    .click();
}

export async function expectRefreshToChangeRequests(page: Page) {
  const dashboard = insideView(views(page));
  const requests = dashboard.getByRole("group", { name: "Requests", exact: true }).locator("data");
  const before = Number(await requests.getAttribute("value"));
  expect(before).toBeGreaterThan(0);
  await button(dashboard, "Refresh").click();
  await expect
    .poll(async () => Number(await requests.getAttribute("value")))
    .toBeGreaterThan(before);
}
