import { live } from "../../live/components/live.ts";
import type { ServerMethods } from "../server/server-methods.ts";

/** Leaves for the server's sign-in page, which leads back to the Servers page. */
export async function signIn(server: string): Promise<void> {
  location.assign(await live<ServerMethods>().call("servers.signIn", { server }));
}
