/** `sandboxUrl` as an origin. It stays text, since browsers escape a `*` in a URL's host. */
const originOf = (sandboxUrl: string): string => sandboxUrl.replace(/\/$/, "");

/** Whether the sandbox can give each server and policy an origin of its own. */
export function hasSubdomains(sandboxUrl: string): boolean {
  return sandboxUrl.includes("://*.");
}

export function subdomainOrigin(sandboxUrl: string, label: string): string {
  return originOf(sandboxUrl).replace("*", label);
}

/**
 * The one origin that all views share when they cannot have their own. Under `*.localhost`, which
 * some browsers cannot resolve, that is the parent. A real domain's parent may be another site.
 */
export function sharedOrigin(sandboxUrl: string): string {
  return /\.localhost(:\d+)?\/?$/.test(sandboxUrl)
    ? originOf(sandboxUrl).replace("*.", "")
    : subdomainOrigin(sandboxUrl, "shared");
}

/** The host's own `frame-src`, which keeps a view from sending its proxy to an outside address. */
export function frameSources(sandboxUrl: string): string[] {
  const origin = originOf(sandboxUrl);
  const shared = sharedOrigin(sandboxUrl);
  const covered = !hasSubdomains(origin) || shared === subdomainOrigin(origin, "shared");
  return covered ? [origin] : [origin, shared];
}
