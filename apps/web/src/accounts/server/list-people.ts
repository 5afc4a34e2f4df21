import type { Database } from "../../store/schema.ts";

export interface Person {
  id: string;
  email: string;
  /** Empty until an invited person joins. */
  name: string;
  isAdmin: boolean;
  /** Someone `invited` or `reset` has a link to follow; once it lapses, they are `expired`. */
  status: "active" | "invited" | "reset" | "expired";
}

export async function listPeople(db: Database): Promise<Person[]> {
  const [people, credentials, links] = await Promise.all([
    db
      .selectFrom("auth_users")
      .select(["id", "email", "name", "is_admin"])
      .orderBy("email")
      .execute(),
    db.selectFrom("auth_credentials").select("user_id").execute(),
    db.selectFrom("auth_links").select("user_id").where("expires_at", ">", Date.now()).execute(),
  ]);
  const active = new Set(credentials.map((row) => row.user_id));
  const linked = new Set(links.map((row) => row.user_id));

  function statusOf({ id, name }: Pick<Person, "id" | "name">): Person["status"] {
    if (active.has(id)) return "active";
    if (!linked.has(id)) return "expired";
    return name ? "reset" : "invited";
  }
  return people.map(({ is_admin, ...person }) => ({
    ...person,
    isAdmin: is_admin === 1,
    status: statusOf(person),
  }));
}
