import { expect, test } from "vitest";
import { clientAddress } from "./client-address.ts";

test.each([
  ["::ffff:192.0.2.1", "198.51.100.1", [], "192.0.2.1"],
  ["192.0.2.1", "198.51.100.1", ["10.0.0.0/8"], "192.0.2.1"],
  ["10.0.0.2", "192.0.2.9, 198.51.100.1", ["10.0.0.0/8"], "198.51.100.1"],
  ["10.0.0.2", "not an address", ["10.0.0.0/8"], "unknown"],
  ["2001:db8:0:1:a:b:c:d", "", [], "2001:db8:0:1::/64"],
])(
  "%s forwarding for '%s', with %o trusted, counts as %s",
  (remoteAddress, header, trusted, counted) => {
    const request = { socket: { remoteAddress }, headers: { "x-forwarded-for": header } };
    expect(clientAddress(request, trusted)).toBe(counted);
  },
);
