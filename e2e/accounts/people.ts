import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, type Page } from "@playwright/test";
import { openSocket } from "../support/socket.ts";
import { talk } from "../support/talk.ts";

/** Turns accounts on while everything stays on loopback. */
export const ACCOUNTS_ENV = {
  REQUIRE_SIGN_IN: "true",
  CASEMENT_SECRET: "a secret for tests, long enough to pass",
};

export const PASSWORD = "correct horse battery";
export const ADMIN = { name: "Admin", email: "admin@example.com", password: PASSWORD };

/** `WEB_URL`, or that and the address of one replica behind it. */
export type Host = string | { url: string; direct: string };

const addressesOf = (host: Host) => (typeof host === "string" ? { url: host, direct: host } : host);

/** Where to connect, and the headers that a browser at `WEB_URL` would send there. */
export function reach(host: Host, cookie?: string) {
  const { url, direct } = addressesOf(host);
  return { direct, headers: { host: new URL(url).host, origin: url, ...(cookie && { cookie }) } };
}

/** A GET, or with a body a POST. Unlike `fetch`, it can send a Host header. It speaks no TLS. */
export async function ask(host: Host, path: string, options = {}) {
  const { body, cookie, method = body ? "POST" : "GET", localAddress } = options;
  const { direct, headers } = reach(host, cookie);
  const sent = request(direct, {
    path,
    method,
    localAddress,
    agent: false,
    headers: { ...headers, "content-type": "application/json", ...options.headers },
  });
  const [response] = await once(
    sent.end(typeof body === "object" ? JSON.stringify(body) : body),
    "response",
  );
  const answer = await text(response);
  const setCookie: string[] = response.headers["set-cookie"] ?? [];
  return {
    status: response.statusCode,
    location: response.headers.location,
    text: answer,
    json: answer.startsWith("{") ? JSON.parse(answer) : undefined,
    setCookie,
    /** As a `Cookie` header. */
    cookie: setCookie.map((line) => line.split(";")[0]).join("; "),
  };
}

async function enter(host: Host, route: string, body: object) {
  const { status, text, cookie } = await ask(host, `/api/account/${route}`, { body });
  expect(status, text).toBe(200);
  return cookie;
}

export const tokenOf = (link: string) => new URL(link).hash.slice(1);

/** The latest link that a web process printed. */
export async function printedLink(web: { output: string }, page: "setup" | "reset" = "setup") {
  const find = () => web.output.match(new RegExp(`\\S+/${page}#\\w+`, "g"))?.at(-1);
  await expect.poll(find).toBeTruthy();
  return find();
}

/** Returns the admin's `Cookie` header. */
export async function createFirstAdmin(host: Host, web: { output: string }) {
  return enter(host, "setup", { ...ADMIN, token: tokenOf(await printedLink(web)) });
}

/** Returns a `Cookie` header. */
export const signIn = (host: Host, { email, password = PASSWORD } = ADMIN) =>
  enter(host, "sign-in", { email, password });

export function tabOf(host: Host, cookie?: string) {
  const { direct, headers } = reach(host, cookie);
  return openSocket(direct, headers);
}

/** Invites someone and accepts for them. */
export async function addPerson(host: Host, adminCookie: string, name: string, isAdmin = false) {
  const email = `${name}@example.com`;
  const admin = await tabOf(host, adminCookie);
  const { id, link } = await admin.call("people.invite", { email, isAdmin });
  admin.close();
  const cookie = await enter(host, "redeem", { token: tokenOf(link), name, password: PASSWORD });
  return { id, email, cookie };
}

export async function fillIn(page: Page, fields: Record<string, string>, action: string) {
  const submit = page.getByRole("button", { name: action, exact: true });
  await expect(submit).toBeEnabled();
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await submit.click();
}

/** Through the browser, which also works behind TLS. Ends at the chat. */
export async function createFirstAdminIn(page: Page, web: { output: string }) {
  await page.goto(await printedLink(web));
  await fillIn(page, { Name: ADMIN.name, Email: ADMIN.email, Password: PASSWORD }, "Create admin");
  await page.waitForURL(({ pathname }) => pathname === "/");
}

/** From the sign-in page. */
export const signInOn = (page: Page, { email, password = PASSWORD } = ADMIN) =>
  fillIn(page, { Email: email, Password: password }, "Sign in");

/** A conversation, driven over the socket by whoever has this cookie. */
export function talkAs(host: Host, cookie: string, id?: string) {
  const { direct, headers } = reach(host, cookie);
  return talk(direct, { id, headers });
}
