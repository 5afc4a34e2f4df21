import {
  discoverOAuthServerInfo,
  type FetchLike,
  IssuerMismatchError,
  type OAuthDiscoveryState,
} from "@modelcontextprotocol/client";

/**
 * Finds a server's sign-in service, whose metadata must name it as the issuer. A server of protocol
 * 2025-03-26 is its own service, and there an issuer anywhere on the server's origin will do.
 */
export async function discover(
  serverUrl: string,
  resourceMetadataUrl: URL | undefined,
  fetchFn: FetchLike,
): Promise<OAuthDiscoveryState> {
  const options = { resourceMetadataUrl, fetchFn };
  try {
    return await discoverOAuthServerInfo(serverUrl, options);
  } catch (error) {
    if (!(error instanceof IssuerMismatchError)) throw error;
    const found = await discoverOAuthServerInfo(serverUrl, {
      ...options,
      skipIssuerMetadataValidation: true,
    });
    const issuer = URL.parse(found.authorizationServerMetadata?.issuer ?? "");
    if (found.resourceMetadata || issuer?.origin !== new URL(serverUrl).origin) throw error;
    return found;
  }
}
