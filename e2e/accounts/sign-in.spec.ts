import { expect, test } from "@playwright/test";
import { type Stack, startStack } from "../support/stack.ts";
import {
  ACCOUNTS_ENV,
  ADMIN,
  addPerson,
  ask,
  createFirstAdmin,
  PASSWORD,
  printedLink,
  signIn,
  tabOf,
  tokenOf,
} from "./people.ts";

let stack: Stack;
let host: { url: string; direct: string };
let admin: string;

// As behind a reverse proxy at 127.0.0.1. Nothing is ever sent to the name itself.
test.beforeAll(async () => {
  const { CASEMENT_SECRET } = ACCOUNTS_ENV;
  const env = {
    CASEMENT_SECRET,
    WEB_URL: "https://chat.example.com",
    TRUSTED_PROXIES: "127.0.0.1",
  };
  stack = await startStack({ env });
  host = { url: stack.url, direct: `http://127.0.0.1:${stack.env.WEB_PORT}` };
  admin = await createFirstAdmin(host, stack.web);
});
test.afterAll(() => stack.stop());

const post = (route: string, body: unknown, options = {}) =>
  ask(host, `/api/account/${route}`, { body, ...options });
const sessionStatus = async (cookie: string) =>
  (await ask(host, "/api/account/session", { cookie })).status;
const from = (address: string) => ({ headers: { "x-forwarded-for": address } });

test("the session is a cookie that no script reads and no other host sets", async () => {
  const { setCookie, json } = await post("sign-in", ADMIN);
  expect(json).toEqual({});
  expect(setCookie).toHaveLength(1);
  const [pair, ...attributes] = setCookie[0].split("; ");
  expect(pair).toMatch(/^__Host-/);
  expect(attributes.sort()).toEqual([
    "HttpOnly",
    "Max-Age=2592000",
    "Path=/",
    "SameSite=Lax",
    "Secure",
  ]);
  expect(await sessionStatus(pair)).toBe(200);
  for (const altered of [pair.replace("__Host-", ""), pair.replace(/\.[^.]+$/, "")]) {
    expect(await sessionStatus(altered)).toBe(401);
  }
});

test("an email works however it was typed, and a wrong one looks like a wrong password", async () => {
  await signIn(host, { email: " Ａdmin＠Example.COM\n" });
  const wrongEmail = await post("sign-in", { ...ADMIN, email: "nobody@example.com" });
  const wrongPassword = await post("sign-in", { ...ADMIN, password: "not the password" });
  expect(wrongEmail).toMatchObject({ status: 403, cookie: "", json: { data: "wrongSignIn" } });
  expect(wrongPassword).toEqual(wrongEmail);
});

test("bad input names its cause, and does not spend a link", async () => {
  const tab = await tabOf(host, admin);
  await expect(tab.call("people.invite", { email: "no at sign" })).rejects.toThrow("email address");
  await expect(tab.call("people.invite", { email: "ADMIN@example.com" })).rejects.toThrow(
    "already here",
  );
  const token = tokenOf((await tab.call("people.invite", { email: "new@example.com" })).link);
  const form = { token, name: "New", password: PASSWORD, isAdmin: true };
  for (const [body, status, message] of [
    [{ ...form, password: "short" }, 400, "10 to 128 characters"],
    [{ ...form, name: " " }, 400, "Enter a name"],
    [{ ...form, token: "0".repeat(48) }, 403, "used or expired"],
    ["{", 400, "must be JSON"],
    [{ ...form, name: "x".repeat(20_000) }, 413, "Too Large"],
  ]) {
    expect(await post("redeem", body)).toMatchObject({
      status,
      text: expect.stringContaining(message),
    });
  }

  const both = await Promise.all([post("redeem", form), post("redeem", form)]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 403]);
  const { cookie } = both.find(({ status }) => status === 200);
  expect((await ask(host, "/api/account/session", { cookie })).json).toMatchObject({
    name: "New",
    isAdmin: false,
  });
});

test("none of better-auth's own endpoints is served, sign-up least of all", async () => {
  const body = { name: "Stranger", email: "stranger@example.com", password: PASSWORD };
  for (const path of ["sign-up/email", "sign-in/email", "update-user", "request-password-reset"]) {
    expect((await ask(host, `/api/auth/${path}`, { body })).status).toBe(401);
    expect((await ask(host, `/api/auth/${path}`, { body, cookie: admin })).status).toBe(404);
  }
  expect(
    (await post("setup", { ...body, token: tokenOf(await printedLink(stack.web)) })).status,
  ).toBe(403);
  expect(
    (await post("sign-in", ADMIN, { headers: { origin: "https://a.example.net" } })).status,
  ).toBe(403);
});

test("guesses are limited by address, which X-Forwarded-For changes only from our proxy", async () => {
  const { email } = await addPerson(host, admin, "guessed");
  const guess = async (options) =>
    (await post("sign-in", { email, password: "a wrong guess" }, options)).status;
  const burst = async (options: (n: number) => object) =>
    (await Promise.all(Array.from({ length: 12 }, (_, n) => guess(options(n))))).sort();
  const tenThenNone = [...Array(10).fill(403), 429, 429];

  expect(await burst((n) => ({ localAddress: "127.0.0.2", ...from(`192.0.2.${n}`) }))).toEqual(
    tenThenNone,
  );
  expect(await burst((n) => from(`192.0.2.${n}, 198.51.100.1`))).toEqual(tenThenNone);
  const right = { email, password: PASSWORD };
  expect((await post("sign-in", right, from("198.51.100.1"))).json.data).toBe("tooManyAttempts");
  expect((await post("sign-in", right, from("198.51.100.2"))).status).toBe(200);
});

test("changing a password needs the old one, and ends the other sessions", async () => {
  const { email, cookie } = await addPerson(host, admin, "changer");
  const elsewhere = await signIn(host, { email });
  const { socket } = await tabOf(host, elsewhere);
  const change = (currentPassword: string) =>
    post("password", { currentPassword, newPassword: "新しいパスワードはこれです" }, { cookie });

  expect((await change("not the password")).json.data).toBe("wrongPassword");
  expect((await change(PASSWORD)).status).toBe(200);
  await expect.poll(() => socket.readyState).toBe(socket.CLOSED);
  expect([await sessionStatus(cookie), await sessionStatus(elsewhere)]).toEqual([200, 401]);
  await signIn(host, { email, password: "新しいパスワードはこれです" });
});

test("the operator can recover an account, and the log holds no other secret", async () => {
  stack.web.options.env = { ...stack.env, RECOVER_ACCOUNT: "Admin@example.com" };
  await stack.web.restart();
  expect(await sessionStatus(admin)).toBe(200);
  const token = tokenOf(await printedLink(stack.web, "reset"));
  const { cookie } = await post("redeem", { token, password: "another password" });
  expect([await sessionStatus(cookie), await sessionStatus(admin)]).toEqual([200, 401]);

  expect(stack.web.output.match(/\b[\da-f]{48}\b/g)).toHaveLength(2);
  for (const secret of [PASSWORD, ADMIN.email, admin.split(/[=.]/)[2], stack.env.CASEMENT_SECRET]) {
    expect(stack.web.output).not.toContain(secret);
  }
});
