import { Hono } from "hono";
import type { User } from "../../../live/method.ts";
import { takeFlow } from "../../../store/oauth-records.ts";
import type { Database } from "../../../store/schema.ts";
import type { UserServers } from "../user-servers.ts";
import { apiUrl, CALLBACK_PATH, clientMetadata, METADATA_PATH } from "./client-metadata.ts";

export type SignedInRoutes = Hono<{ Variables: { user: User } }>;

/** Where a sign-in service sends the user back to. */
export function callbackRoutes(
  db: Database,
  serversOf: (userId: string) => Promise<UserServers>,
): SignedInRoutes {
  const routes: SignedInRoutes = new Hono();
  return routes.get(CALLBACK_PATH, async (c) => {
    const answer = c.req.query();
    const { id } = c.var.user;
    const flow =
      /^[\w-]+$/.test(answer.state ?? "") && (await takeFlow(db, id, answer.state ?? ""));
    if (!flow) {
      return c.text("This sign-in has expired or is not yours. Start again from /servers.", 400);
    }
    await (await serversOf(id)).finishSignIn(flow.server, flow.sealed, answer);
    return c.redirect("/servers");
  });
}

/** The client metadata document, which sign-in services fetch in place of a registration. */
export function metadataRoutes(webUrl: string): Hono {
  const document = { client_id: apiUrl(webUrl, METADATA_PATH), ...clientMetadata(webUrl) };
  return new Hono().get(METADATA_PATH, (c) => c.json(document));
}
