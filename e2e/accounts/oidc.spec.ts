import { expect, type Page, test } from "@playwright/test";
import { button, composer } from "../support/chat-page.ts";
import { type Stack, startStack } from "../support/stack.ts";
import { ACCOUNTS_ENV, ADMIN, ask, createFirstAdmin, tabOf, tokenOf } from "./people.ts";
import { CLIENT, startProvider } from "./provider.ts";
import { rowsOf } from "./rows-of.ts";

let stack: Stack;
let provider: Awaited<ReturnType<typeof startProvider>>;
let admin: Awaited<ReturnType<typeof tabOf>>;

test.describe.configure({ mode: "serial" });
test.beforeAll(async () => {
  provider = await startProvider();
  stack = await startStack({
    env: { ...ACCOUNTS_ENV, ...CLIENT, OIDC_ISSUER: `${provider.url}/`, OIDC_NAME: "Example ID" },
  });
  admin = await tabOf(stack.url, await createFirstAdmin(stack.url, stack.web));
});
test.afterAll(() => Promise.all([stack.stop(), provider.stop()]));

const problem = (page: Page) => page.getByRole("main").getByRole("alert");

async function arriveAs(
  page: Page,
  sub: string,
  email: string,
  { path = "/", email_verified = true } = {},
) {
  provider.visitor = { sub, email, email_verified, name: `Person ${sub}` };
  // An open chat that lost its cookie would go to the sign-in page, and cut this navigation short.
  await page.goto("about:blank");
  await page.context().clearCookies();
  await page.goto(stack.url + path);
  await button(page, "Continue with Example ID").click();
  await button(page, "Continue").click();
}

test("a provider that is down says so, and is used once it is back", async ({ page }) => {
  await page.goto(stack.url);
  await button(page, "Continue with Example ID").click();
  await expect(problem(page)).toContainText("did not work");
  provider.open(stack.url);
  await button(page, "Continue with Example ID").click();
  await expect(button(page, "Continue")).toBeVisible();
});

test("a stranger at the provider stays out, even one who claims the admin's email", async ({
  page,
}) => {
  await arriveAs(page, "1", "stranger@example.com");
  await expect(problem(page)).toContainText("Nobody has invited that account");
  await arriveAs(page, "1", ADMIN.email, { email_verified: false });
  await expect(problem(page)).toContainText("has not verified");
  expect(await admin.call("people.list")).toHaveLength(1);
});

test("an invited person gets in, and nobody who later has the same email does", async ({
  page,
}) => {
  const { id, link } = await admin.call("people.invite", { email: "kim@example.com" });
  await arriveAs(page, "2", "Kim@Example.com", { path: "/servers" });
  await expect(button(page, "Account: Person 2")).toBeVisible();
  await expect(page).toHaveURL(`${stack.url}/servers`);
  expect(
    (await ask(stack.url, "/api/account/link", { body: { token: tokenOf(link) } })).status,
  ).toBe(403);
  expect(rowsOf(stack, id).auth_credentials).toMatchObject([{ account_id: `${provider.url}#2` }]);

  await arriveAs(page, "3", "kim@example.com");
  await expect(problem(page)).toContainText("belongs to another account");
  await arriveAs(page, "2", "renamed@example.com");
  await expect(button(page, "Account: Person 2")).toBeVisible();

  await admin.call("people.remove", { id });
  await expect(page).toHaveURL(/\/sign-in/);
  await arriveAs(page, "2", "kim@example.com");
  await expect(problem(page)).toContainText("Nobody has invited that account");
});

test("the operator can open a domain, and vouch for a provider that verifies nothing", async ({
  page,
}) => {
  stack.web.options.env = {
    ...stack.env,
    OIDC_JOIN_DOMAINS: "Example.org, example.net",
    OIDC_TRUST_EMAIL: "true",
  };
  await stack.web.restart();
  await arriveAs(page, "4", "lee@not-example.org");
  await expect(problem(page)).toContainText("Nobody has invited that account");
  await arriveAs(page, "4", "lee@example.org", { email_verified: false });
  await expect(composer(page)).toBeVisible();
  expect(await (await page.request.get(`${stack.url}/api/account/session`)).json()).toMatchObject({
    isAdmin: false,
  });
});
