import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
import { serve } from "../support/serve.ts";

export const CLIENT = { OIDC_CLIENT_ID: "casement", OIDC_CLIENT_SECRET: "a client secret: +/=" };

/** A real OIDC provider, at which whoever is `visitor` signs in with one click. */
export async function startProvider() {
  let provider: Provider;
  const state = { visitor: { sub: "", email: "", email_verified: true, name: "" }, down: true };

  const { url, stop } = await serve(async (request, response) => {
    if (state.down) return response.writeHead(503).end();
    if (!request.url.startsWith("/interaction/")) return provider.callback()(request, response);
    if (request.method === "GET") {
      return response
        .setHeader("content-type", "text/html")
        .end('<form method="post"><button>Continue</button></form>');
    }
    await text(request);
    const accountId = state.visitor.sub;
    const grant = new provider.Grant({ accountId, clientId: CLIENT.OIDC_CLIENT_ID });
    grant.addOIDCScope("openid email profile");
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });

  function open(webUrl: string) {
    const { OIDC_CLIENT_ID: client_id, OIDC_CLIENT_SECRET: client_secret } = CLIENT;
    provider = new Provider(url, {
      clients: [{ client_id, client_secret, redirect_uris: [`${webUrl}/api/auth/callback/oidc`] }],
      claims: { email: ["email", "email_verified"], profile: ["name"] },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, accountId) => ({ accountId, claims: () => state.visitor }),
    });
    state.down = false;
  }
  return Object.assign(state, { url, open, stop });
}
