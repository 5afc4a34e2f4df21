import * as fc from "fast-check";
import { expect, test } from "vitest";
import { proxyUrl, readProxyUrl, sharedProxyUrl } from "./proxy-url.ts";
import { resolvePolicy } from "./resolve-policy.ts";
import { frameSources } from "./sandbox-origins.ts";
import { addresses, declarations, seeded } from "./testing/declarations.ts";

const policies = fc
  .tuple(declarations, fc.boolean())
  .map(([ui, strict]) => resolvePolicy(ui, { ...addresses, strict, consented: ["camera"] }).policy);
const { policy: none } = resolvePolicy({}, addresses);
const urlOf = (policy, owner = "ann/maps") => new URL(proxyUrl({ ...addresses, policy, owner }));

test("the sandbox reads back the policy that the host wrote", async () => {
  await fc.assert(
    fc.property(policies, (policy) => {
      expect(readProxyUrl(urlOf(policy), addresses)).toEqual({ policy, ownOrigin: true });
      const shared = new URL(sharedProxyUrl({ ...addresses, policy }));
      expect(readProxyUrl(shared, addresses)).toEqual({ policy, ownOrigin: false });
    }),
    seeded,
  );
});

test("a subdomain serves no policy but its own", async () => {
  await fc.assert(
    fc.property(policies, policies, (own, other) => {
      fc.pre(JSON.stringify(own) !== JSON.stringify(other));
      const borrowed = new URL(urlOf(other).search, urlOf(own));
      expect(readProxyUrl(borrowed, addresses)).toHaveProperty("reason");
    }),
    seeded,
  );
});

test("each owner has an origin of its own, and is not named in the address", () => {
  expect(urlOf(none, "ann/maps").origin).not.toBe(urlOf(none, "bob/maps").origin);
  expect(urlOf(none, "ann/maps").href).not.toMatch(/ann|maps/);
});

test("an address that grants the chat is refused, even under its right subdomain", () => {
  const policy = { ...none, csp: { ...none.csp, connectDomains: [addresses.webUrl] } };
  expect(readProxyUrl(urlOf(policy), addresses)).toEqual({
    reason: "https://chat.example.com covers the chat itself.",
  });
});

test("a sandbox without subdomains gives no view an origin of its own", () => {
  const single = { ...addresses, sandboxUrl: "https://views.example.net" };
  const url = proxyUrl({ ...single, policy: none, owner: "ann/maps" });
  expect(url).toBe("https://views.example.net/");
  expect(readProxyUrl(new URL(url), single)).toHaveProperty("ownOrigin", false);
});

test.each([
  ["http://*.localhost:3001", ["http://*.localhost:3001", "http://localhost:3001"]],
  ["https://*.example.net", ["https://*.example.net"]],
  ["https://views.example.net", ["https://views.example.net"]],
])("the host of %s may frame that sandbox and nothing else", (sandboxUrl, sources) => {
  expect(frameSources(sandboxUrl)).toEqual(sources);
});
