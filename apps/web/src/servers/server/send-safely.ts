import { ProtocolError, UrlElicitationRequiredError } from "@modelcontextprotocol/client";
import type { CallOptions } from "../servers.ts";
import { abortable } from "./abortable.ts";
import { askUntilDone } from "./ask-until-done.ts";
import type { ServerConfig } from "./config/server-config.ts";
import { isTimeout, SignInRequired, toLiveError, wasNeverSent } from "./failures.ts";
import type { Link } from "./link.ts";
import type { Account } from "./oauth/account.ts";
import type { Session } from "./session.ts";

const MAX_TRIES = 3;

export interface Route {
  config: ServerConfig;
  link: Link;
  account: Account | undefined;
}

/** Whether the server is known to have turned the request away without running it. */
const wasNotRun = (error: unknown, session: Session): boolean =>
  error instanceof SignInRequired ||
  error instanceof UrlElicitationRequiredError ||
  session.hasExpired(error) ||
  wasNeverSent(error);

/** Removes what stood in a request's way, with the user's help if need be. */
async function clearTheWay(
  error: unknown,
  session: Session,
  { link, account, config }: Route,
  options: CallOptions,
): Promise<boolean> {
  if (error instanceof UrlElicitationRequiredError) {
    for (const request of error.elicitations) {
      if ((await askUntilDone(request, session, options)).action !== "accept") return false;
    }
    return true;
  }
  if (!(error instanceof SignInRequired)) {
    link.lose(session, session.hasExpired(error) ? undefined : error);
    return true;
  }
  // Some servers want a sign-in for only a few tools. Listing them again tells which kind this is.
  if (!error.forScope) session.emit("doubt");
  if (!account || !options.onElicit) return false;
  const request = {
    mode: "url",
    elicitationId: config.name,
    message: `${config.name}: ${error.message}`,
    url: await account.beginSignIn(),
  } as const;
  return (await askUntilDone(request, account, options)).action === "accept";
}

/** Makes a request on the link's session. It is repeated only if it certainly did not run. */
export async function sendSafely<T>(
  route: Route,
  send: (session: Session) => Promise<T>,
  options: CallOptions,
): Promise<T> {
  const { link, config } = route;
  let warning = "";
  try {
    for (let tries = 1; ; tries++) {
      const session = link.session ?? (await abortable(link.connect(), options.signal));
      try {
        return await send(session);
      } catch (error) {
        if (wasNotRun(error, session)) {
          if (tries < MAX_TRIES && (await clearTheWay(error, session, route, options))) continue;
        } else if (!(error instanceof ProtocolError) && !options.signal.aborted) {
          warning = " The request may have run, so it was not sent again.";
          link.report(error);
          if (!isTimeout(error)) session.emit("doubt");
        }
        throw error;
      }
    }
  } catch (error) {
    options.signal.throwIfAborted();
    throw toLiveError(error, config, warning);
  }
}
