import {
  auth,
  ClientCredentialsProvider,
  type FetchLike,
  type OAuthClientProvider,
  PrivateKeyJwtProvider,
} from "@modelcontextprotocol/client";
import type { HttpTarget } from "../config/server-config.ts";
import type { TokenSource } from "./authorized-fetch.ts";

/** The client credentials grant: the host signs in as itself. Its tokens stay in memory. */
export function machineTokens({ url, oauth }: HttpTarget, fetchFn: FetchLike): TokenSource {
  const { clientId = "", clientSecret = "", privateKey, algorithm = "RS256", scope } = oauth;
  const common = { clientId, scope, expectedIssuer: oauth.issuer };
  const provider: OAuthClientProvider = privateKey
    ? new PrivateKeyJwtProvider({ ...common, privateKey, algorithm })
    : new ClientCredentialsProvider({ ...common, clientSecret });
  Object.assign(provider, { sdkLogger: {} });
  let renewal: Promise<unknown> | undefined;
  return {
    token: async () => (await provider.tokens())?.access_token,
    async replace(_refused, { resourceMetadataUrl, scope: wanted }, isRetry) {
      if (isRetry) throw new Error("It refuses the token that its sign-in service issued.");
      const options = { serverUrl: url, resourceMetadataUrl, scope: scope ?? wanted, fetchFn };
      renewal ??= auth(provider, options).finally(() => {
        renewal = undefined;
      });
      await renewal;
    },
  };
}
