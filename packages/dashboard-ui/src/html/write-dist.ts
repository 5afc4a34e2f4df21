import { mkdir, writeFile } from "node:fs/promises";
import { dashboardHtml } from "./dashboard-html.ts";

const html = await dashboardHtml();
await mkdir("dist", { recursive: true });
await writeFile("dist/index.html", html);
await writeFile(
  "dist/html.js",
  `const html = ${JSON.stringify(html)};\nexport const dashboardHtml = async () => html;\n`,
);
