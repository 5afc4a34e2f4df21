import {
  assertSecureTokenEndpoint,
  type FetchLike,
  OAuthError,
  refreshAuthorization,
} from "@modelcontextprotocol/client";
import { z } from "zod";
import type { Flow } from "./flow-provider.ts";

const revocable = z.object({ revocation_endpoint: z.string() });

/** Only a refusal ends a sign-in. If the service is merely down, this throws and nothing is lost. */
export async function refreshed(credentials: Flow, fetchFn: FetchLike): Promise<Flow> {
  const { discovery, client, tokens, resource, scope } = credentials;
  if (!discovery || !client || !tokens?.refresh_token) return { scope };
  try {
    const fresh = await refreshAuthorization(discovery.authorizationServerUrl, {
      metadata: discovery.authorizationServerMetadata,
      clientInformation: client,
      refreshToken: tokens.refresh_token,
      resource,
      fetchFn,
    });
    return { ...credentials, tokens: { ...tokens, ...fresh } };
  } catch (error) {
    if (!(error instanceof OAuthError)) throw error;
    if (["server_error", "temporarily_unavailable", "too_many_requests"].includes(error.code)) {
      throw error;
    }
    return { scope };
  }
}

/** Tells the sign-in service that the tokens are done with, if it has a way to be told. */
export async function revoke({ discovery, client, tokens }: Flow, fetch: FetchLike): Promise<void> {
  const endpoint = revocable.safeParse(discovery?.authorizationServerMetadata).data;
  if (!endpoint || !client || !tokens) return;
  const { client_id, client_secret } = client;
  const response = await fetch(assertSecureTokenEndpoint(endpoint.revocation_endpoint), {
    method: "POST",
    headers: {
      "content-type": "application/x-www-form-urlencoded",
      ...(client_secret && { authorization: `Basic ${btoa(`${client_id}:${client_secret}`)}` }),
    },
    body: new URLSearchParams({ token: tokens.refresh_token ?? tokens.access_token, client_id }),
  });
  await response.body?.cancel();
}
