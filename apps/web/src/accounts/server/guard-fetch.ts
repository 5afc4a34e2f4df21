import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { Agent, buildConnector } from "undici";
import { LiveError } from "../../live/live-error.ts";
import { createFetch } from "../../servers/server/transport/create-fetch.ts";
import { type Destination, parseHostRule } from "./host-rule.ts";
import { isPublicAddress } from "./is-public-address.ts";
import type { Accounts } from "./open-accounts.ts";

/** Says why a connection may not be made, if it may not. */
type Check = (destination: Destination) => Error | undefined;

export function checkDestination(allowedHosts: string[]): Check {
  const rules = allowedHosts.map(parseHostRule);
  return (destination) => {
    if (isPublicAddress(destination.address) || rules.some((rule) => rule?.(destination))) return;
    const message = `${destination.hostname} is a private address. The operator can allow it in ALLOWED_PRIVATE_HOSTS.`;
    return new LiveError("forbidden", message);
  };
}

/** Checks the very addresses that the socket gets, so a name cannot change its answer in between. */
function guardedConnector(check: Check): buildConnector.connector {
  return (target, callback) => {
    const { hostname } = target;
    const port = Number(target.port) || (target.protocol === "https:" ? 443 : 80);
    const faultIn = (address: string): Error | undefined => check({ hostname, port, address });
    // Node looks up names only. By now a URL's other spellings of an address are gone.
    const fault = isIP(hostname) ? faultIn(hostname) : undefined;
    if (fault) return callback(fault, null);

    const checkedLookup: LookupFunction = (name, options, done) =>
      lookup(name, { ...options, all: true }, (error, answers) => {
        if (error) return done(error, []);
        const allowed = answers.filter(({ address }) => !faultIn(address));
        done(allowed.length > 0 ? null : (faultIn(answers[0]?.address ?? "::") ?? null), allowed);
      });
    buildConnector({ lookup: checkedLookup, autoSelectFamily: true })(target, callback);
  };
}

/**
 * Only an address from mcp.json, the operator's own choice, may be private without being listed.
 * These fetches follow no redirect by themselves, so every hop is checked as a request of its own.
 */
export function guardFetch(
  allowedHosts: string[],
  signal: AbortSignal,
): NonNullable<Accounts["fetchFor"]> {
  const guarded = new Agent({ connect: guardedConnector(checkDestination(allowedHosts)) });
  const open = new Agent();
  signal.addEventListener("abort", () => void Promise.all([guarded.destroy(), open.destroy()]));
  return (source) => createFetch(source === "file" ? open : guarded);
}
