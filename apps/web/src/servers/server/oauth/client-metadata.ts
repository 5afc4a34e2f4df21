import type { OAuthClientMetadata } from "@modelcontextprotocol/client";

/** Both are under /api. */
export const CALLBACK_PATH = "/oauth/callback";
export const METADATA_PATH = "/oauth/client.json";

export const apiUrl = (webUrl: string, path: string): string => new URL(`/api${path}`, webUrl).href;

export const clientMetadata = (webUrl: string): OAuthClientMetadata => ({
  client_name: "Casement",
  redirect_uris: [apiUrl(webUrl, CALLBACK_PATH)],
  grant_types: ["authorization_code", "refresh_token"],
  response_types: ["code"],
  token_endpoint_auth_method: "none",
});
