import * as fc from "fast-check";
import { expect, test } from "vitest";
import { returnPath, signInPath } from "./sign-in-path.ts";

const HOST = "https://chat.example.com";

test("sign-in leads back to the page that was asked for", () => {
  const next = new URL(signInPath("/c/abc?q=1&r=2"), HOST).searchParams.get("next");
  expect(returnPath(next)).toBe("/c/abc?q=1&r=2");
});

test("no `next` leads off the host", async () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "\t",
    "@",
    "example.net",
    "https:",
    "javascript:",
    "blob:",
    "http://host.invalid",
  );
  const next = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
  const examples = [["/.//example.net"], ["blob:http://host.invalid/"]];
  await fc.assert(
    fc.property(next, (text) => {
      expect(returnPath(text)).toMatch(/^\//);
      expect(new URL(returnPath(text), HOST).origin).toBe(HOST);
    }),
    { seed: 1, numRuns: 2000, examples },
  );
});
