import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolvePolicy } from "./resolve-policy.ts";
import { addresses, declarations, seeded } from "./testing/declarations.ts";

const local = { webUrl: "http://localhost:3000", sandboxUrl: "http://*.localhost:3001" };

function connect(values, context = addresses) {
  const { policy, refused } = resolvePolicy({ csp: { connectDomains: values } }, context);
  return { granted: policy.csp.connectDomains, reasons: refused.map(({ reason }) => reason) };
}

describe("declared domains", () => {
  test.each([
    ["https://api.example.org", "https://api.example.org"],
    [" HTTPS://API.Example.org:443/ ", "https://api.example.org"],
    ["api.example.org", "https://api.example.org"],
    ["https://*.example.org", "https://*.example.org"],
    ["wss://live.example.org:8443", "wss://live.example.org:8443"],
    ["https://cdn.example.org/npm/@scope/", "https://cdn.example.org/npm/@scope/"],
    ["https://大阪.jp", "https://xn--pssu33l.jp"],
    ["http://127.0.0.1:8080", "http://127.0.0.1:8080"],
  ])("%j is granted as %s", (value, granted) => {
    expect(connect([value])).toEqual({ granted: [granted], reasons: [] });
  });

  test.each([
    ...["*", "https:", "https://*", "https://*.com", "https://a.*.org", "https://a.org:*", ""],
    ...["'unsafe-eval'", "https://a.org; script-src *", "https://a.org https://b.org"],
    ...["https://a.org%3Bb", "https://a.org,b.org", "https://a.org\n.b.org", "https://a.org/;x"],
    ...["ftp://a.org", "javascript:alert(1)", "https://user@a.org", "https://a.org?x", 7, null],
  ])("%j is refused, and costs only itself", (value) => {
    const { granted, reasons } = connect([value, "https://ok.org"]);
    expect(granted).toEqual(["https://ok.org"]);
    expect(reasons).toHaveLength(1);
  });

  test.each([
    ["https://chat.example.com", addresses, "the chat itself"],
    ["wss://chat.example.com/api", addresses, "the chat itself"],
    ["http://chat.example.com", addresses, "the chat itself"],
    ["http://chat.example.com:443", addresses, "the chat itself"],
    ["https://*.example.com", addresses, "the chat itself"],
    ["https://*.example.net", addresses, "the sandbox"],
    ["https://a.views.example.net", addresses, "the sandbox"],
    ["https://*.a.views.example.net", addresses, "the sandbox"],
    ["http://127.0.0.1:3000", local, "the chat itself"],
    ["http://2130706433:3000", local, "the chat itself"],
    ["ws://0.0.0.0:3000", local, "the chat itself"],
    ["http://*.localhost:3000", local, "the chat itself"],
    ["http://localhost:3001", local, "the sandbox"],
    ["http://127.9.9.9:3001", local, "the sandbox"],
  ])("%s is refused for covering Casement", (value, context, what) => {
    expect(connect([value], context)).toEqual({ granted: [], reasons: [`covers ${what}`] });
  });

  test("a lone string in place of a list is refused with that reason", () => {
    expect(connect("https://a.org")).toEqual({ granted: [], reasons: ["must be in a list"] });
  });

  test("a list past the limit is cut, with one refusal", () => {
    const { granted, reasons } = connect(Array.from({ length: 100_000 }, (_, n) => `a${n}.org`));
    expect(granted).toHaveLength(40);
    expect(reasons).toEqual([expect.stringContaining("limit of 40")]);
  });

  test("long names cannot outgrow the address that carries them", () => {
    const { granted } = connect(Array.from({ length: 40 }, (_, n) => `${"a".repeat(200)}.a${n}`));
    expect(granted.join("").length).toBeLessThanOrEqual(4000);
  });
});

test("camera, microphone and location wait for consent, and the clipboard does not", () => {
  const permissions = { camera: {}, geolocation: {}, clipboardWrite: {}, usb: {} };
  const consented = ["camera", "microphone"];
  const { policy, awaitingConsent } = resolvePolicy({ permissions }, { ...addresses, consented });
  expect(policy.permissions).toEqual({ camera: {}, clipboardWrite: {} });
  expect(awaitingConsent).toEqual(["geolocation"]);
});

test("anything that declares nothing gets the default policy", async () => {
  const { policy } = resolvePolicy(undefined, addresses);
  expect(Object.values(policy.csp).flat()).toEqual([]);
  await fc.assert(
    fc.property(fc.anything(), (declared) => {
      expect(resolvePolicy(declared, addresses).policy).toEqual(policy);
    }),
    seeded,
  );
});

test("a policy is canonical: order and repeats do not matter, and it resolves to itself", async () => {
  await fc.assert(
    fc.property(declarations, (declared) => {
      const { policy } = resolvePolicy(declared, addresses);
      const lists = Object.entries(declared.csp);
      const csp = Object.fromEntries(
        lists.map(([k, list]) => [k, [...list.toReversed(), ...list]]),
      );
      expect(resolvePolicy({ ...declared, csp }, addresses).policy).toEqual(policy);
      expect(resolvePolicy(policy, addresses)).toMatchObject({ policy, refused: [] });
    }),
    seeded,
  );
});
