#!/usr/bin/env node
import "./check-node.js";
import { existsSync } from "node:fs";

const built = new URL("dist/main.js", import.meta.url);
if (!existsSync(built)) {
  console.error("Casement cannot start: It is not built. Run pnpm build first.");
  process.exit(1);
}
await import(built);
