import * as fc from "fast-check";
import { expect, test } from "vitest";
import { connectionAllowlist } from "./connection-allowlist.ts";
import { contentSecurityPolicy, cspFieldFor } from "./content-security-policy.ts";
import { resolvePolicy } from "./resolve-policy.ts";
import { addresses, declarations, seeded } from "./testing/declarations.ts";

function directivesOf(declared, strict = false) {
  const { policy } = resolvePolicy(declared, { ...addresses, strict });
  const directives = contentSecurityPolicy(policy, addresses.webUrl).split("; ");
  return directives.map((directive) => directive.split(" "));
}

test("the strict default is the spec's", () => {
  expect(directivesOf({}, true).map((words) => words.join(" "))).toEqual(
    expect.arrayContaining([
      "default-src 'none'",
      "script-src 'self' 'unsafe-inline'",
      "style-src 'self' 'unsafe-inline'",
      "img-src 'self' data:",
      "media-src 'self' data:",
      "object-src 'none'",
      "connect-src 'none'",
      "frame-src 'none'",
      "base-uri 'self'",
    ]),
  );
});

test("a declaration adds only hosts, each to the directives of its own field", async () => {
  const defaults = directivesOf({});
  await fc.assert(
    fc.property(declarations, (declared) => {
      const { csp } = resolvePolicy(declared, addresses).policy;
      const directives = directivesOf(declared);
      expect(directives.map(([name]) => name)).toEqual(defaults.map(([name]) => name));
      for (const [index, words] of directives.entries()) {
        const added = words.filter((word) => !defaults[index].includes(word));
        expect(added).toEqual(csp[cspFieldFor(words[0])] ?? []);
        for (const source of added) expect(source).toMatch(/^(http|ws)s?:\/\/[^\s;,'"]+$/);
      }
    }),
    seeded,
  );
});

test("the connection allowlist stays one well-formed list", async () => {
  await fc.assert(
    fc.property(declarations, (declared) => {
      expect(connectionAllowlist(resolvePolicy(declared, addresses).policy)).toMatch(
        /^\(response-origin( "\*:\/\/(\*\.)?[a-z\d.-]+(:\d+)?")*\);redirects=allow;webrtc=block$/,
      );
    }),
    seeded,
  );
});

test("a blocked request is traced to the field that would allow it, if any would", () => {
  expect(cspFieldFor("script-src-elem")).toBe("resourceDomains");
  expect(cspFieldFor("form-action")).toBeUndefined();
  expect(cspFieldFor("constructor")).toBeUndefined();
});
