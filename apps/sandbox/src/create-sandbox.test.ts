import { proxyUrl, resolvePolicy } from "@casement/bridge/policy";
import { expect, test } from "vitest";
import { createSandbox } from "./create-sandbox.ts";

const addresses = { webUrl: "https://chat.example.org", sandboxUrl: "https://*.example.net" };
const sandbox = createSandbox(addresses);
const { policy } = resolvePolicy(
  { csp: { resourceDomains: ["https://*.example.com"] }, permissions: { clipboardWrite: {} } },
  addresses,
);
const url = proxyUrl({ ...addresses, policy, owner: "ann/maps" });

test("the proxy page carries its policy in headers, with a wildcard intact", async () => {
  const { status, headers } = await sandbox.request(url);
  expect(status).toBe(200);
  const csp = headers.get("Content-Security-Policy").split("; ");
  expect(csp).toContain("img-src 'self' data: blob: https://*.example.com");
  expect(csp).toContain("frame-ancestors https://chat.example.org");
  expect(csp).toContain("sandbox allow-scripts allow-same-origin allow-forms");
  expect(headers.get("Connection-Allowlist")).toContain('"*://*.example.com"');
  expect(headers.get("Permissions-Policy")).toBe("camera=(), microphone=(), geolocation=()");
  expect(headers.get("Origin-Agent-Cluster")).toBe("?1");
});

test.each([
  ["the health check", new URL("/healthz", url), "GET", 200],
  ["a script's address", new URL("/worker.js", url), "GET", 404],
  ["a wider policy", `${url}&connectDomains=https://a.org`, "GET", 403],
  ["a post", url, "POST", 404],
  ["another host name", "https://example.com/", "GET", 403],
])("the response to %s can run nothing and cannot be framed", async (_, to, method, status) => {
  const response = await sandbox.request(to, { method });
  expect(response.status).toBe(status);
  expect(response.headers.get("Content-Type")).not.toMatch(/html|script/);
  expect(response.headers.get("Content-Security-Policy")).toBe(
    "default-src 'none'; sandbox; frame-ancestors 'none'",
  );
});
