import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import type { UserRoutes } from "../../http/create-api.ts";
import { LiveError } from "../../live/live-error.ts";
import { returnPath } from "../sign-in-path.ts";
import { accessChanged, accessEnded } from "./access.ts";
import { clientAddress } from "./client-address.ts";
import { createFirstAdmin, redeemLink } from "./enrol.ts";
import { emailField, nameField, newPasswordField, parseFields } from "./fields.ts";
import { limitGuesses } from "./limit-guesses.ts";
import { findLinkedPerson } from "./links.ts";
import type { Oidc } from "./oidc.ts";
import type { AccountsOptions } from "./open-accounts.ts";
import type { RateLimits } from "./rate-limits.ts";
import { refusal } from "./refusal.ts";
import type { Sessions } from "./sessions.ts";

interface RouteOptions extends AccountsOptions {
  sessions: Sessions;
  limits: RateLimits;
  oidc: Oidc | undefined;
}

const token = z.string().trim();
const forms = {
  signIn: z.object({ email: emailField, password: z.string() }),
  setup: z.object({ token, name: nameField, email: emailField, password: newPasswordField }),
  link: z.object({ token }),
  redeem: z.object({ token, name: nameField.optional(), password: newPasswordField }),
  oidc: z.object({ next: z.string().max(1000).optional() }),
  password: z.object({ currentPassword: z.string(), newPassword: newPasswordField }),
};

async function read<Form extends z.ZodType>(c: Context, form: Form): Promise<z.output<Form>> {
  const body: unknown = await c.req.json().catch(() => {
    throw new LiveError("invalid", "The body must be JSON.");
  });
  return parseFields(form, body);
}

function withCookies(c: Context, cookies: string[], body: object = {}): Response {
  for (const cookie of cookies) c.header("Set-Cookie", cookie, { append: true });
  return c.json(body);
}

/** `open` is for anyone, and `own` for someone signed in. */
export function accountRoutes(options: RouteOptions): { open: Hono; own: UserRoutes } {
  const { db, bus, log, settings, sessions, limits, oidc } = options;
  const open = new Hono();
  const own: UserRoutes = new Hono();

  function guess<Result>(
    c: Context,
    attempt: () => Promise<Result>,
    account?: string,
  ): Promise<Result> {
    const { incoming }: HttpBindings = c.env;
    const address = clientAddress(incoming, settings.TRUSTED_PROXIES);
    return limitGuesses(limits, { address, account }, attempt);
  }

  open.use("/account/*", bodyLimit({ maxSize: 16 * 1024 }));

  open.post("/account/sign-in", async (c) => {
    const form = await read(c, forms.signIn);
    return withCookies(c, await guess(c, () => sessions.signIn(form), form.email));
  });

  open.post("/account/setup", async (c) => {
    const form = await read(c, forms.setup);
    await guess(c, () => createFirstAdmin(db, form));
    log.info("first admin created");
    return withCookies(c, await sessions.signIn(form));
  });

  open.post("/account/link", async (c) => {
    const form = await read(c, forms.link);
    const person = await findLinkedPerson(db, form.token);
    if (!person) throw refusal("forbidden", "deadLink");
    return c.json({ email: person.email });
  });

  open.post("/account/redeem", async (c) => {
    const form = await read(c, forms.redeem);
    const { id, email } = await redeemLink(db, form);
    accessEnded(bus, id);
    log.info({ userId: id }, "password set from a link");
    return withCookies(c, await sessions.signIn({ email, password: form.password }));
  });

  if (oidc) {
    open.post("/account/oidc", async (c) => {
      const { url, cookies } = await oidc.begin(returnPath((await read(c, forms.oidc)).next));
      return withCookies(c, cookies, { url });
    });
    open.get("/auth/callback/oidc", (c) => oidc.finish(c.req.raw));
  }

  own.get("/account/session", (c) => c.json(c.var.user));

  own.post("/account/sign-out", async (c) => {
    const cookies = await sessions.signOut(c.req.raw.headers);
    accessEnded(bus, c.var.user.id);
    return withCookies(c, cookies);
  });

  own.post("/account/password", async (c) => {
    const form = await read(c, forms.password);
    const { id } = c.var.user;
    await guess(c, () => sessions.changePassword(c.req.raw.headers, form), id);
    accessChanged(bus, id);
    return c.json({});
  });

  return { open, own };
}
