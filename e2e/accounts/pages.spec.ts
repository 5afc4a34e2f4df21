import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { button, composer, converse, insideView, views } from "../support/chat-page.ts";
import { callTool, say } from "../support/model-script.ts";
import { type Stack, startStack } from "../support/stack.ts";
import { talk } from "../support/talk.ts";
import {
  ACCOUNTS_ENV,
  ADMIN,
  ask,
  fillIn,
  PASSWORD,
  printedLink,
  signIn,
  signInOn,
  tabOf,
} from "./people.ts";
import { rowsOf } from "./rows-of.ts";

let stack: Stack;
let viewId: string;

test.describe.configure({ mode: "serial" });
test.beforeAll(async () => {
  stack = await startStack();
  const chat = await talk(stack.url);
  stack.model.reply(callTool("showDashboard")).reply(say("Here it is."));
  await chat.say("From my laptop");
  viewId = chat.calls()[0].id;
  await chat.call("view.saveState", { viewId, state: { kept: true } });
});
test.afterAll(() => stack.stop());

const problem = (page: Page) => page.getByRole("main").getByRole("alert");
const menuItem = (page: Page, name: string) => page.getByRole("menuitem", { name, exact: true });

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

async function takeLink(page: Page) {
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Done").click();
  return link;
}

test("on loopback there is no sign-in, and beyond it no start without a secret", async () => {
  expect((await ask(stack.url, "/sign-in")).status).toBe(404);
  expect((await ask(stack.url, "/api/account/setup", { body: ADMIN })).status).toBe(404);
  stack.web.options.env = { ...stack.env, WEB_URL: "https://chat.example.com" };
  await expect(stack.web.restart()).rejects.toThrow(
    /cannot start: WEB_URL is not local.*CASEMENT_SECRET/,
  );
});

test("the first admin needs the log's token, and inherits the local user's conversations", async ({
  page,
}) => {
  stack.web.options.env = { ...stack.env, ...ACCOUNTS_ENV };
  await stack.web.start();
  await page.goto(stack.url);
  const form = { Name: ADMIN.name, Email: ADMIN.email, Password: PASSWORD };
  await fillIn(page, { "Setup token": "a guess", ...form }, "Create admin");
  await expect(problem(page)).toContainText("This token is wrong");
  await expectAccessible(page);
  await page.goto(await printedLink(stack.web));
  await expect(page.getByLabel("Setup token")).toHaveValue(/^\w{48}$/);
  await button(page, "Create admin").click();

  await expect(composer(page)).toBeVisible();
  const tab = await tabOf(stack.url, await signIn(stack.url));
  const { state } = await tab.call("view.open", { viewId, maxAgeMs: 0 });
  expect(state).toEqual({ kept: true });
  expect(rowsOf(stack, "local")).toEqual({});
  await page.getByRole("link", { name: "From my laptop" }).click();
  await expect(button(insideView(views(page)), "Refresh")).toBeEnabled();

  // A view can neither read the session nor put another in its place.
  const before = await page.context().cookies(stack.url);
  const seen = await insideView(views(page))
    .locator("body")
    .evaluate(() => {
      for (const scope of ["", "; domain=localhost", "; domain=localhost; path=/api"]) {
        // biome-ignore lint/suspicious/noDocumentCookie: it is what a view would use
        document.cookie = `casement.session_token=from-a-view; samesite=none; secure${scope}`;
      }
      return document.cookie;
    });
  expect(seen).not.toContain(before[0].value);
  expect(await page.context().cookies(`${stack.url}/api/live`)).toEqual(before);
});

test("the chat's first load holds none of the account pages", async () => {
  const scriptsOf = async (path: string, cookie?: string) => {
    const paths = new Set(
      (await ask(stack.url, path, { cookie })).text.match(/\/_next\/static\/[^"\\]+\.js/g),
    );
    return (
      await Promise.all([...paths].map(async (script) => (await ask(stack.url, script)).text))
    ).join();
  };
  expect((await scriptsOf("/sign-in")).includes("/api/account/")).toBe(true);
  expect((await scriptsOf("/", await signIn(stack.url))).includes("/api/account/")).toBe(false);
});

test("an admin invites, resets and removes someone, whose tab follows", async ({
  page,
  browser,
}) => {
  await page.goto(`${stack.url}/people`);
  await signInOn(page, { ...ADMIN, password: "not the password" });
  await expect(problem(page)).toHaveText("The email or the password is wrong.");
  await signInOn(page);
  await button(page, "Invite").click();
  await fillIn(page, { Email: "kim@example.com" }, "Create link");
  const invitation = await takeLink(page);
  await expect(page.getByRole("listitem").filter({ hasText: "kim@" })).toContainText("Invited");
  await expectAccessible(page);

  const kim = await browser.newPage({ locale: "en-US" });
  await kim.goto(`${invitation}.`);
  await fillIn(kim, { Name: "Kim", Password: PASSWORD }, "Join");
  await converse(kim, "Kim's first words");
  await expect(button(kim, "Account: Kim")).toBeVisible();
  await expect(kim.getByRole("link", { name: /People|From my laptop/ })).toHaveCount(0);

  await page.reload();
  await button(page, "Options for kim@example.com").click();
  await menuItem(page, "Make admin").click();
  await expect(kim.getByRole("link", { name: "People" })).toBeVisible();

  await button(page, "Options for kim@example.com").click();
  await menuItem(page, "Reset password").click();
  await button(page, "Reset password").click();
  await expect(kim).toHaveURL(/\/sign-in\?next=%2Fc%2F/);
  await kim.goto(await takeLink(page));
  await fillIn(kim, { "New password": "a second password" }, "Set password");
  await expect(kim.getByRole("link", { name: "Kim's first words" })).toBeVisible();

  await button(page, "Options for kim@example.com").click();
  await menuItem(page, "Remove").click();
  await button(page, "Remove").click();
  await expect(kim).toHaveURL(`${stack.url}/sign-in`);
  await expect(page.getByRole("list", { name: "People" }).getByRole("listitem")).toHaveCount(1);
  await kim.goto(invitation);
  await expect(problem(kim)).toContainText("used or expired");
  await kim.close();
});

test("a password is changed from the menu, and signing out takes every tab along", async ({
  page,
  context,
}) => {
  await page.goto(`${stack.url}/sign-in?next=//example.invalid`);
  await signInOn(page);
  await button(page, "Account: Admin").click();
  await menuItem(page, "Change password").click();
  await fillIn(
    page,
    { "Current password": PASSWORD, "New password": "a second password" },
    "Change password",
  );
  await button(page, "Done").click();

  const second = await context.newPage();
  await second.goto(stack.url);
  await composer(second).fill("A draft");
  await button(page, "Account: Admin").click();
  await menuItem(page, "Sign out").click();
  for (const tab of [page, second]) await expect(tab).toHaveURL(`${stack.url}/sign-in`);
  await signInOn(second, { ...ADMIN, password: "a second password" });
  await expect(composer(second)).toHaveValue("A draft");
});

test.describe("in Japanese, in the dark, on a phone", () => {
  test.use({ locale: "ja-JP", colorScheme: "dark", viewport: { width: 360, height: 640 } });

  test("sign-in and its errors read well", async ({ page }) => {
    await page.goto(stack.url);
    await fillIn(page, { メールアドレス: ADMIN.email, パスワード: "違うパスワード" }, "サインイン");
    await expect(problem(page)).toHaveText("メールアドレスまたはパスワードが違います。");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
});
