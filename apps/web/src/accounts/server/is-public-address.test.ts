import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isPublicAddress } from "./is-public-address.ts";

test("loopback, private, link-local and every other special range is not public", () => {
  const special = `0.0.0.0 127.0.0.1 10.0.0.1 172.31.255.255 192.168.0.1 169.254.0.1 100.64.0.1
    198.18.0.1 192.0.0.1 224.0.0.1 255.255.255.255 :: ::1 fc00::1 fd12::1 fe80::1%eth0 fec0::1 ff02::1
    ::a00:1 2002:a00:1:: 2001::1 64:ff9b:1::1`;
  expect(special.split(/\s+/).filter(isPublicAddress)).toEqual([]);
});

test("ordinary addresses are public", () => {
  expect(["11.0.0.1", "172.32.0.1", "2a00::1"].every(isPublicAddress)).toBe(true);
});

test("an IPv4 address is judged the same inside an IPv6 one", async () => {
  const isSame = (ip) =>
    [`::ffff:${ip}`, `64:ff9b::${ip}`].every((v6) => isPublicAddress(v6) === isPublicAddress(ip));
  await fc.assert(fc.property(fc.ipV4(), isSame), { seed: 1, numRuns: 500 });
});
