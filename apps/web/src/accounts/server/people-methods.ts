import { z } from "zod";
import { idSchema, method, type User } from "../../live/method.ts";
import { REMOVED_USERS } from "../../servers/server/create-servers.ts";
import type { Database } from "../../store/schema.ts";
import { accessChanged, accessEnded } from "./access.ts";
import { deleteBelongings } from "./belongings.ts";
import { emailField, parseFields } from "./fields.ts";
import { issueLink, linkUrl } from "./links.ts";
import { listPeople } from "./list-people.ts";
import type { AccountsOptions } from "./open-accounts.ts";
import { insertPerson, lockOut } from "./person-rows.ts";
import { refusal } from "./refusal.ts";

const byId = z.object({ id: idSchema });

export function peopleMethods({ db, bus, log, webUrl }: AccountsOptions) {
  /** Locks the admins' rows first, so two who remove each other at once cannot both succeed. */
  async function asAdmin<Result>(
    user: User,
    act: (trx: Database) => Promise<Result>,
  ): Promise<Result> {
    if (!user.isAdmin) throw refusal("forbidden", "adminsOnly");
    return db.transaction().execute(async (trx) => {
      const admins = await trx
        .updateTable("auth_users")
        .set({ is_admin: 1 })
        .where("is_admin", "=", 1)
        .returning("id")
        .execute();
      if (!admins.some(({ id }) => id === user.id)) throw refusal("forbidden", "adminsOnly");
      return act(trx);
    });
  }

  /** Nobody acts on their own account, so there is always an admin left. */
  function toAnother<Result>(
    user: User,
    id: string,
    act: (trx: Database, person: { name: string }) => Promise<Result>,
  ): Promise<Result> {
    return asAdmin(user, async (trx) => {
      if (id === user.id) throw refusal("forbidden", "notYourself");
      const found = trx.selectFrom("auth_users").select("name").where("id", "=", id);
      const person = await found.executeTakeFirst();
      if (!person) throw refusal("not-found", "noSuchPerson");
      return act(trx, person);
    });
  }

  return {
    "people.list": method(z.object({}), (_, { user }) => asAdmin(user, listPeople)),

    "people.invite": method(
      z.object({ email: z.string(), isAdmin: z.boolean().default(false) }),
      ({ email, isAdmin }, { user }) =>
        asAdmin(user, async (trx) => {
          const id = await insertPerson(trx, {
            email: parseFields(emailField, email),
            name: "",
            isAdmin,
          });
          if (!id) throw refusal("invalid", "emailTaken");
          const token = await issueLink(trx, { userId: id, issuedBy: user.id });
          log.info({ userId: id, by: user.id, isAdmin }, "person invited");
          return { id, link: linkUrl(webUrl, "invite", token) };
        }),
    ),

    /** For someone who has yet to join, this is a new invitation. */
    "people.reset": method(byId, async ({ id }, { user }) => {
      const link = await toAnother(user, id, async (trx, { name }) => {
        await lockOut(trx, id);
        const token = await issueLink(trx, { userId: id, issuedBy: user.id });
        return linkUrl(webUrl, name ? "reset" : "invite", token);
      });
      accessEnded(bus, id);
      log.info({ userId: id, by: user.id }, "person reset");
      return { link };
    }),

    "people.setAdmin": method(byId.extend({ isAdmin: z.boolean() }), async (params, { user }) => {
      const { id, isAdmin } = params;
      await toAnother(user, id, async (trx) => {
        await trx
          .updateTable("auth_users")
          .set({ is_admin: isAdmin ? 1 : 0 })
          .where("id", "=", id)
          .execute();
        if (!isAdmin) await trx.deleteFrom("auth_links").where("issued_by", "=", id).execute();
      });
      accessChanged(bus, id);
      log.info({ userId: id, by: user.id, isAdmin }, "role changed");
    }),

    "people.remove": method(byId, async ({ id }, { user }) => {
      await toAnother(user, id, async (trx) => {
        await trx.deleteFrom("auth_users").where("id", "=", id).execute();
        await deleteBelongings(trx, id);
      });
      accessEnded(bus, id);
      bus.publish(REMOVED_USERS, id);
      log.info({ userId: id, by: user.id }, "person removed");
    }),
  };
}

export type PeopleMethods = ReturnType<typeof peopleMethods>;
