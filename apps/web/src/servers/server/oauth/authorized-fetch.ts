import { extractWWWAuthenticateParams, type FetchLike } from "@modelcontextprotocol/client";
import type { HttpTarget } from "../config/server-config.ts";

export type Challenge = ReturnType<typeof extractWWWAuthenticateParams>;

export interface TokenSource {
  token(): Promise<string | undefined>;
  /** Gets a token in place of one that was refused, or throws. */
  replace(refused: string | undefined, challenge: Challenge, isRetry: boolean): Promise<void>;
}

/** Adds the entry's headers and the user's token. A refused request did not run, so is sent again. */
export function authorizedFetch(
  fetch: FetchLike,
  target: HttpTarget,
  tokens: TokenSource | undefined,
): FetchLike {
  const fixed = Object.entries(target.headers);
  return async (url, init) => {
    // The SDK makes these afresh for every request, so they need no copying.
    const headers = init?.headers instanceof Headers ? init.headers : new Headers(init?.headers);
    for (const [name, value] of fixed) if (!headers.has(name)) headers.set(name, value);
    for (let isRetry = false; ; isRetry = true) {
      const token = await tokens?.token();
      if (token) headers.set("authorization", `Bearer ${token}`);
      const response = await fetch(url, { ...init, headers });
      if (!tokens || (response.status !== 401 && response.status !== 403)) return response;

      const challenge = extractWWWAuthenticateParams(response);
      if (response.status === 403 && challenge.error !== "insufficient_scope") return response;
      await response.body?.cancel();
      await tokens.replace(token, challenge, isRetry);
    }
  };
}
