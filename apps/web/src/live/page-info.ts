import type { User } from "./method.ts";

/** The request header, set by the host's entry, that hands a page its `PageInfo`. */
export const PAGE_INFO_HEADER = "x-casement-page";

/** What a page needs before its socket is open. Sent as URI-encoded JSON. */
export interface PageInfo {
  models: string[];
  user: User & { name?: string };
  accounts: boolean;
}

/** In place of `PAGE_INFO_HEADER`, for the pages that lead to signing in. */
export const GUEST_INFO_HEADER = "x-casement-guest";

export interface GuestInfo {
  /** Present if people can sign in through an OIDC provider. */
  provider?: { name?: string };
}
