// The files beside this one are plain JavaScript, so that an old Node gets as far as this check.
import { existsSync } from "node:fs";

if (Number.parseInt(process.versions.node, 10) < 24) {
  const inCheckout = existsSync(new URL("../run", import.meta.url));
  const fix = inCheckout
    ? "Upgrade, or put ./run in place of pnpm: it installs one into .tools."
    : "Get it from https://nodejs.org.";
  console.error(`Casement needs Node 24 or later, and this is ${process.version}. ${fix}`);
  process.exit(1);
}
