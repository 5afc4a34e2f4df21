import type { IncomingMessage } from "node:http";
import type { User } from "../live/method.ts";
import type { GuestInfo, PageInfo } from "../live/page-info.ts";

/** Who sent a request, if anyone known did. */
export type Authenticate = (request: IncomingMessage) => Promise<PageInfo["user"] | undefined>;

/** Send the visitor elsewhere, or serve the page outside the chat's shell. */
export type Direction = { redirect: string } | { guest: GuestInfo };

/** Decides who gets in. A host with one local user needs only `authenticate`. */
export interface Door {
  authenticate: Authenticate;
  direct?(url: URL, signedIn: boolean): Promise<Direction | undefined>;
  /** Calls `onLost` once the request that opened a socket would no longer get in as `user`. */
  watch?(
    request: IncomingMessage,
    tab: { user: User; onLost: () => void; signal: AbortSignal },
  ): void;
}
