import type {
  OAuthClientProvider,
  OAuthDiscoveryState,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
} from "@modelcontextprotocol/client";
import type { OAuthOptions } from "../config/entry-schema.ts";
import { apiUrl, CALLBACK_PATH, clientMetadata, METADATA_PATH } from "./client-metadata.ts";

/** What the SDK learns during a sign-in. With tokens in it, it is the user's credentials. */
export interface Flow {
  discovery?: OAuthDiscoveryState;
  resource?: string;
  client?: StoredOAuthClientInformation;
  scope?: string;
  state?: string;
  verifier?: string;
  authorizationUrl?: string;
  tokens?: StoredOAuthTokens;
}

/** Has the SDK read from and write to a plain object, which can be sealed and stored. */
export function flowProvider(
  flow: Flow,
  options: OAuthOptions,
  webUrl: string,
): OAuthClientProvider {
  const { clientMetadataUrl } = options;
  const keep =
    <Key extends keyof Flow>(key: Key) =>
    (value: Flow[Key]): void => {
      flow[key] = value;
    };
  return {
    redirectUrl: apiUrl(webUrl, CALLBACK_PATH),
    clientMetadata: clientMetadata(webUrl),
    // A sign-in service fetches the document, so it has to be public, and over https.
    clientMetadataUrl:
      clientMetadataUrl ??
      (webUrl.startsWith("https:") ? apiUrl(webUrl, METADATA_PATH) : undefined),
    // The SDK's warnings quote the service's answers, which may hold tokens.
    sdkLogger: {},
    state: () => flow.state ?? "",
    clientInformation: () => flow.client,
    saveClientInformation: keep("client"),
    tokens: () => flow.tokens,
    saveTokens: keep("tokens"),
    codeVerifier: () => flow.verifier ?? "",
    saveCodeVerifier: keep("verifier"),
    discoveryState: () => flow.discovery,
    saveDiscoveryState: keep("discovery"),
    saveResourceUrl: keep("resource"),
    redirectToAuthorization: (url) => keep("authorizationUrl")(url.href),
  };
}
