import { expect, type Locator, type Page } from "@playwright/test";

export const composer = (page: Page) => page.getByRole("textbox", { name: "Message", exact: true });
export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole("button", { name, exact: true });
export const answers = (page: Page) => page.locator('article[data-role="assistant"]');
export const userMessages = (page: Page) => page.locator('article[data-role="user"]');

/** The host's part of each view: its header, prompts and proxy frame. */
export const views = (page: Page) => page.locator("section[data-view]");

/** The app's own document, two frames down. */
export const insideView = (view: Locator) => view.frameLocator("iframe").frameLocator("iframe");

export async function send(page: Page, text: string) {
  await composer(page).fill(text);
  await button(page, "Send").click();
}

/** Sends a message and waits until its answer is complete. */
export async function converse(page: Page, text: string) {
  await send(page, text);
  await expect(userMessages(page).last()).toContainText(text.slice(0, 40));
  const answer = page.locator("article[data-role]").last();
  await expect(answer).toHaveAttribute("data-role", "assistant");
  await expect(answer).not.toHaveAttribute("aria-busy", "true");
  return answers(page).last();
}
