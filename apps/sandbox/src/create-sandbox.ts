import {
  connectionAllowlist,
  contentSecurityPolicy,
  permissionsPolicy,
  readProxyUrl,
} from "@casement/bridge/policy";
import { proxyPage } from "@casement/bridge/proxy";
import { Hono } from "hono";

/** A view can send a sibling's proxy to any address here, so no response may lack a policy. */
const HEADERS = {
  "Content-Security-Policy": "default-src 'none'; sandbox; frame-ancestors 'none'",
  // Under a real domain all subdomains are one site. This asks for a process for each origin.
  "Origin-Agent-Cluster": "?1",
  "X-Content-Type-Options": "nosniff",
  "X-DNS-Prefetch-Control": "off",
  "Cache-Control": "no-store",
};

export function createSandbox(addresses: { webUrl: string; sandboxUrl: string }): Hono {
  const app = new Hono();

  app.use(async (context, next) => {
    await next();
    const { headers } = context.res;
    for (const [name, value] of Object.entries(HEADERS)) {
      if (!headers.has(name)) headers.set(name, value);
    }
  });

  app.get("/healthz", (context) => context.json({ status: "ok" }));

  app.get("/", (context) => {
    const grant = readProxyUrl(new URL(context.req.url), addresses);
    if ("reason" in grant) return context.text(grant.reason, 403);
    return context.html(proxyPage(grant, addresses.webUrl), 200, {
      "Content-Security-Policy": contentSecurityPolicy(grant.policy, addresses.webUrl),
      "Connection-Allowlist": connectionAllowlist(grant.policy),
      "Permissions-Policy": permissionsPolicy(grant.policy),
      // The address fixes the content. Only an upgrade or a new setting changes it.
      "Cache-Control": "public, max-age=600",
    });
  });

  return app;
}
