// Runs before the other services. Each has a volume of its own under the working folder, and gets
// only the secrets that it needs. A secret is made once; one set in .env takes its place.
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

/** Readable by any user, since each image has another. The mounts are what keeps them apart. */
function write(path, text) {
  writeFileSync(`${path}.new`, text, { mode: 0o644, flush: true });
  renameSync(`${path}.new`, path);
}

function generated(path) {
  if (!existsSync(path)) write(path, randomBytes(32).toString("hex"));
  return readFileSync(path, "utf8");
}

const { env } = process;
const postgresPassword = generated("postgres/password");
const valkeyPassword = generated("valkey/password");
const mcpToken = env.MCP_TOKEN || generated("generated/mcp-token");
const metricsToken = env.METRICS_TOKEN || generated("generated/metrics-token");

const files = {
  "web/casement-secret": env.CASEMENT_SECRET || generated("generated/casement-secret"),
  "web/database-url":
    env.DATABASE_URL || `postgres://casement:${postgresPassword}@postgres:5432/casement`,
  "web/redis-url": env.REDIS_URL || `redis://:${valkeyPassword}@valkey:6379`,
  "web/mcp-token": mcpToken,
  "web/metrics-token": metricsToken,
  "mcp-server/mcp-token": mcpToken,
  "prometheus/mcp-token": mcpToken,
  "prometheus/metrics-token": metricsToken,
  "valkey/valkey.conf": `requirepass ${valkeyPassword}\n`,
};
for (const [path, text] of Object.entries(files)) write(path, text);
