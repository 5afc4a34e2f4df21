import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const SOURCE = join(import.meta.dirname, "..");

let latest: { version: string; html: Promise<string> } | undefined;

/**
 * The view as one HTML file, rebuilt whenever its source has changed. Bundlers resolve
 * this module to `dist/html.js` instead, which holds the finished file.
 */
export async function dashboardHtml(): Promise<string> {
  const version = await sourceVersion();
  if (latest?.version !== version) latest = { version, html: buildHtml() };
  return latest.html;
}

async function sourceVersion(): Promise<string> {
  const files = await readdir(SOURCE, { recursive: true });
  const stats = await Promise.all(files.map((file) => stat(join(SOURCE, file))));
  return stats.map(({ mtimeMs }) => mtimeMs).join();
}

async function buildHtml(): Promise<string> {
  const result = await build({
    root: join(SOURCE, "view"),
    configFile: false,
    // Over stdio, standard output belongs to the protocol.
    logLevel: "error",
    plugins: [viteSingleFile()],
    // An older target would rewrite `light-dark()` into a form that ignores the host's theme.
    build: {
      write: false,
      modulePreload: false,
      target: ["chrome123", "firefox127", "safari17.5"],
    },
  });
  const [page] = "output" in result ? result.output.filter((file) => file.type === "asset") : [];
  if (!page) throw new Error("Vite produced no page for the dashboard.");
  return String(page.source);
}
