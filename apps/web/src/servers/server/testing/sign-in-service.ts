import { hash, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/**
 * An OAuth authorization server that asks the user nothing. It checks PKCE, and each refresh token
 * works once. `guard` protects an MCP server with it.
 */
export async function startSignInService() {
  const codes = new Map();
  const refreshTokens = new Map();
  const accessTokens = new Map();
  const service = {
    issued: [],
    revoked: [],
    requests: [],
    refreshes: 0,
    /** Overrides fields of the metadata. */
    metadata: {},
    down: false,
    refuseUser: false,
    expireAccessTokens: () => accessTokens.clear(),
    expireRefreshTokens: () => refreshTokens.clear(),
  };

  function issue(scope) {
    const tokens = { access_token: randomUUID(), refresh_token: randomUUID() };
    accessTokens.set(tokens.access_token, scope);
    refreshTokens.set(tokens.refresh_token, scope);
    service.issued.push(...Object.values(tokens));
    return { ...tokens, token_type: "Bearer", expires_in: 5, scope };
  }

  const endpoints = {
    "/.well-known/oauth-authorization-server": () => ({
      issuer: service.url,
      authorization_endpoint: `${service.url}/authorize`,
      token_endpoint: `${service.url}/token`,
      registration_endpoint: `${service.url}/register`,
      revocation_endpoint: `${service.url}/revoke`,
      response_types_supported: ["code"],
      ...service.metadata,
    }),
    "/register": (body) => ({ ...JSON.parse(body), client_id: "registered" }),
    "/revoke": (body) => ({ count: service.revoked.push(new URLSearchParams(body).get("token")) }),
    "/token"(body) {
      const { code, code_verifier, refresh_token } = Object.fromEntries(new URLSearchParams(body));
      if (refresh_token) {
        service.refreshes++;
        const scope = refreshTokens.get(refresh_token);
        return refreshTokens.delete(refresh_token) ? issue(scope) : { error: "invalid_grant" };
      }
      const asked = codes.get(code);
      const isProven = asked?.code_challenge === hash("sha256", code_verifier, "base64url");
      return codes.delete(code) && isProven ? issue(asked.scope) : { error: "invalid_grant" };
    },
  };

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, service.url);
    service.requests.push(request.headers);
    if (service.down) return response.writeHead(503).end();
    if (pathname === "/authorize") {
      const asked = Object.fromEntries(searchParams);
      const code = randomUUID();
      codes.set(code, asked);
      const outcome = service.refuseUser ? { error: "access_denied" } : { code };
      const query = new URLSearchParams({ ...outcome, state: asked.state });
      return response.writeHead(302, { location: `${asked.redirect_uri}?${query}` }).end();
    }
    const answer = endpoints[pathname]?.(await text(request)) ?? { error: "not_found" };
    response.writeHead(answer.error ? 400 : 200).end(JSON.stringify(answer));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  return Object.assign(service, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => void server.close().closeAllConnections(),
    /** Answers a request that may not pass, and then returns something truthy. */
    guard(request, response, body = "") {
      const origin = `http://${request.headers.host}`;
      if (request.url === "/metadata") {
        return response.end(
          JSON.stringify({ resource: origin, authorization_servers: [service.url] }),
        );
      }
      const refuse = (status, reason) =>
        response
          .writeHead(status, {
            "www-authenticate": `Bearer resource_metadata="${origin}/metadata", ${reason}`,
          })
          .end();
      const scope = accessTokens.get(request.headers.authorization?.replace("Bearer ", ""));
      if (!scope) return refuse(401, 'scope="read"');
      if (!body.includes('"name":"write"') || scope.includes("write")) return false;
      return refuse(403, 'error="insufficient_scope", scope="write"');
    },
  });
}
