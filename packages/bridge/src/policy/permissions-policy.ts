import { PERMISSIONS, type Policy } from "./policy.ts";

const features = (policy: Policy, granted: boolean): string[] =>
  PERMISSIONS.filter((name) => name in policy.permissions === granted).map((name) =>
    name === "clipboardWrite" ? "clipboard-write" : name,
  );

/** The `allow` attribute of both frames. */
export function allowAttribute(policy: Policy): string {
  return features(policy, true).join("; ");
}

/** The proxy's header, which turns off what the policy lacks whatever its frame allows. */
export function permissionsPolicy(policy: Policy): string {
  return features(policy, false)
    .map((feature) => `${feature}=()`)
    .join(", ");
}
