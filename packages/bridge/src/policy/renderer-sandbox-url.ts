import { proxyUrl } from "./proxy-url.ts";
import { type PolicyContext, resolvePolicy } from "./resolve-policy.ts";

/**
 * The `sandbox.url` for the AI SDK's `MCPAppRenderer`, which carries the domains that a resource
 * declares. The renderer's own `csp` text can only narrow what this address grants.
 */
export function rendererSandboxUrl(
  resource: { meta?: unknown },
  { owner, ...context }: PolicyContext & { owner: string },
): string {
  const { policy } = resolvePolicy(resource.meta, context);
  return proxyUrl({ sandboxUrl: context.sandboxUrl, policy, owner });
}
