import { expect } from "@playwright/test";
import { answers, button, composer, converse, send, views } from "../support/chat-page.ts";
import { say, wait } from "../support/model-script.ts";
import { nextFrames, open, openBox, scroller, test } from "./chat-test.ts";
import { numbered, seed } from "./seed.ts";

const paragraphs = (count, word) => `${numbered(count, word).join("\n\n")}\n\n`;
const line = (page, text) => scroller(page).getByText(text, { exact: true });
const topOf = async (locator) => (await locator.boundingBox()).y;
const toTop = (locator) => locator.evaluate((element) => element.scrollIntoView());

test("scrolling follows the answer until the user scrolls up, and again once they come back", async ({
  page,
  stack,
}) => {
  const [second, third] = [Promise.withResolvers(), Promise.withResolvers()];
  stack.model.reply(
    say(paragraphs(40, "First"), { size: 50 }),
    wait(second.promise),
    say(paragraphs(40, "Second"), { size: 50 }),
    wait(third.promise),
    say(paragraphs(40, "Third"), { size: 50 }),
  );
  await open(page);
  await send(page, "Go on at length");
  await expect(answers(page).locator("p")).toHaveCount(40);
  await expect(line(page, "First 39.")).toBeInViewport();

  await scroller(page).hover();
  await page.mouse.wheel(0, -300);
  await expect
    .poll(() =>
      scroller(page).evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight),
    )
    .toBeGreaterThanOrEqual(300);
  await expect(button(page, "Jump to the latest")).toBeVisible();
  const before = await topOf(line(page, "First 25."));
  second.resolve();
  await expect(line(page, "Second 39.")).toBeAttached();
  await nextFrames(page);
  expect(await topOf(line(page, "First 25."))).toBe(before);

  await button(page, "Jump to the latest").click();
  third.resolve();
  await expect(line(page, "Third 39.")).toBeInViewport();
});

test("a view that resizes moves neither itself nor the text being read below it", async ({
  page,
  stack,
}) => {
  await open(page);
  stack.model.reply(say(paragraphs(30, "Above")));
  await converse(page, "Fill the page");
  const box = await openBox(page, stack);
  const view = views(page);
  const heightOfView = async () => (await view.boundingBox()).height;
  await expect.poll(heightOfView).toBeLessThan(200);

  const top = await topOf(view);
  await box.getByRole("button", { name: "Grow" }).click();
  await expect.poll(heightOfView).toBeGreaterThanOrEqual(500);
  await nextFrames(page);
  expect(await topOf(view)).toBeCloseTo(top, -0.5);

  stack.model.reply(say(paragraphs(40, "Below")));
  await converse(page, "And more");
  await toTop(line(page, "Below 1."));
  await expect(button(page, "Jump to the latest")).toBeVisible();
  const reading = await topOf(line(page, "Below 5."));
  await box.locator("body").evaluate(() => resize(100));
  await expect.poll(heightOfView).toBeLessThan(200);
  await nextFrames(page);
  expect(await topOf(line(page, "Below 5."))).toBeCloseTo(reading, -0.5);
});

test("10,000 messages open at their end, earlier ones arrive without a jump, and far ones leave the page", async ({
  page,
  stack,
}) => {
  seed(stack, [{ id: "long", texts: numbered(10_000) }]);
  const messages = page.locator("article[data-role]");
  await open(page, "/c/long");
  await expect(line(page, "Line 9999.")).toBeInViewport();
  await expect(page.locator(".markdown").first()).toBeAttached();
  expect(await messages.count()).toBeLessThanOrEqual(40);

  for (let pages = 0; pages < 25; pages++) {
    const shift = await scroller(page).evaluate(async (element) => {
      const frame = () => new Promise(requestAnimationFrame);
      element.scrollTop = 0;
      const first = element.querySelector("article");
      const { top } = first.getBoundingClientRect();
      while (element.querySelector("article") === first) await frame();
      await frame();
      await frame();
      return first.getBoundingClientRect().top - top;
    });
    expect(Math.abs(shift)).toBeLessThan(2);
  }
  await expect.poll(() => messages.count()).toBeLessThanOrEqual(200);

  // What left comes back.
  await expect(line(page, "Line 9800.")).not.toBeAttached();
  await scroller(page).evaluate((element) => {
    element.scrollTop = element.scrollHeight * (1 - 200 / 530);
  });
  await expect(line(page, "Line 9800.")).toBeAttached();
});

test("streaming and typing change nothing in the page but the last block of the last answer", async ({
  page,
  stack,
}) => {
  seed(stack, [{ id: "talk", texts: numbered(6) }]);
  const rest = Promise.withResolvers();
  stack.model.reply(
    say("# Title\n\nSettled.\n\nGrowing"),
    wait(rest.promise),
    say(" word".repeat(50), { size: 5 }),
    wait(new Promise(() => {})),
  );
  await open(page, "/c/talk");
  await send(page, "More");
  await expect(page.locator(".markdown p").last()).toHaveText("Growing");
  await scroller(page).evaluate((element) => {
    window.changed = new Set();
    new MutationObserver((records) => {
      for (const { target } of records)
        changed.add(target instanceof Text ? target.parentElement : target);
    }).observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
  });
  rest.resolve();
  await composer(page).pressSequentially("Meanwhile");
  await expect(answers(page).last()).toContainText(" word".repeat(50));
  expect(
    await page.evaluate(() => [...changed].map(({ textContent }) => textContent.slice(0, 7))),
  ).toEqual(["Growing"]);
  await button(page, "Stop").click();
});
