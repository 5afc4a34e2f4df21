import { MCP_APP_MIME_TYPE } from "@ai-sdk/mcp";
import type { ReadResourceResult } from "@modelcontextprotocol/client";
import { LiveError } from "../../live/live-error.ts";
import type { AppResourceFault } from "../servers.ts";
import { MAX_HTML_BYTES } from "./limits.ts";

export function appFault(uri: string, data: AppResourceFault): LiveError {
  const reason = {
    missing: "does not exist",
    "mime-type": `has the type ${data.mimeType ?? "(none)"}, not ${MCP_APP_MIME_TYPE}`,
    "too-large": "is larger than 20 MB, which is the limit",
    empty: "is empty",
  }[data.fault];
  return new LiveError("invalid", `The resource ${uri} ${reason}.`, { data });
}

const isApp = ({ mimeType = "" }: { mimeType?: string }): boolean => {
  const [essence, ...parameters] = mimeType.toLowerCase().replace(/[\s"]/g, "").split(";");
  return parameters.some((parameter) => `${essence};${parameter}` === MCP_APP_MIME_TYPE);
};

/** Picks an app's HTML, and the settings that came with it, out of a `resources/read` result. */
export function decodeApp(uri: string, result: ReadResourceResult): { html: string; ui: unknown } {
  // Servers normalise addresses, so the one that comes back may differ from the one asked for.
  const exact = result.contents.filter((content) => content.uri === uri);
  const candidates = exact.length > 0 ? exact : result.contents;
  const content = candidates.find(isApp) ?? candidates[0];
  if (!content) throw appFault(uri, { fault: "missing" });
  if (!isApp(content)) throw appFault(uri, { fault: "mime-type", mimeType: content.mimeType });

  const html = "text" in content ? content.text : Buffer.from(content.blob, "base64").toString();
  if (Buffer.byteLength(html) > MAX_HTML_BYTES) throw appFault(uri, { fault: "too-large" });
  if (!/\S/.test(html)) throw appFault(uri, { fault: "empty" });
  return { html, ui: content._meta?.ui };
}
