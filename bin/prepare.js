// npm runs this when it installs Casement from git, and the clone must come out built.
// pnpm runs it after every install, when nobody asked for a build.
import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";

// npm would link the command to its temporary clone, delete the clone, and report success.
if (process.env.npm_config_global === "true" && process.cwd().includes("_cacache")) {
  console.error("npm cannot install this from git with --global. Drop it, or install the tarball.");
  process.exit(1);
}

if (process.env.npm_execpath?.endsWith("npm-cli.js")) {
  const run = (...args) => execFileSync("sh", ["run", ...args], { stdio: "inherit" });
  // npm has installed the root's dependencies, but only pnpm understands the workspace.
  if (!existsSync("node_modules/.pnpm")) rmSync("node_modules", { recursive: true, force: true });
  run("install", "--frozen-lockfile", "--filter=!@casement/e2e");
  run("--config.verify-deps-before-run=false", "build");
}
