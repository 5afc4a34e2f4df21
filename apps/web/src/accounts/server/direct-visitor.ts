import type { Direction } from "../../http/door.ts";
import type { GuestInfo } from "../../live/page-info.ts";
import type { Database } from "../../store/schema.ts";
import { returnPath, signInPath } from "../sign-in-path.ts";
import { hasPeople } from "./person-rows.ts";

/** Where a request for a page goes instead, if it does not simply get that page. */
export async function directVisitor(
  { db, guest }: { db: Database; guest: GuestInfo },
  { pathname, search, searchParams }: URL,
  signedIn: boolean,
): Promise<Direction | undefined> {
  if (pathname === "/invite" || pathname === "/reset") return { guest };
  if (signedIn) {
    const isEntrance = pathname === "/sign-in" || pathname === "/setup";
    return isEntrance ? { redirect: returnPath(searchParams.get("next")) } : undefined;
  }
  if (!(await hasPeople(db))) return pathname === "/setup" ? { guest } : { redirect: "/setup" };
  if (pathname === "/sign-in") return { guest };
  return { redirect: signInPath(pathname === "/setup" ? "/" : pathname + search) };
}
