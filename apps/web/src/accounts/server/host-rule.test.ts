import { expect, test } from "vitest";
import { parseHostRule } from "./host-rule.ts";

test.each([
  ["mcp.internal", "10.1.2.3", true],
  ["http://mcp.internal:8080/", "10.1.2.3", true],
  ["*.internal", "10.1.2.3", true],
  ["10.0.0.0/8", "::ffff:10.1.2.3", true],
  ["10.1.2.3:8080", "10.1.2.3", true],
  ["fd00::/8", "fd00::1", true],
  ["fd00:0::1", "fd00::1", true],
  ["[fd00::1]:8080", "fd00::1", true],
  ["mcp.internal:80", "10.1.2.3", false],
  ["internal", "10.1.2.3", false],
  ["*.ternal", "10.1.2.3", false],
  ["10.0.0.0/16", "10.1.2.3", false],
  ["10.0.0.0/8", "fd00::1", false],
])("%s covers mcp.internal:8080 at %s: %s", (rule, address, covers) => {
  expect(parseHostRule(rule)({ hostname: "mcp.internal", port: 8080, address })).toBe(covers);
});
